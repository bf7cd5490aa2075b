import { createRequire } from "node:module";

// .ci/run installs the linter under target/, not beside this file.
const eslintJs = createRequire(new URL("../target/ci-node/", import.meta.url))("@eslint/js");
const globals = { document: "readonly", HTMLElement: "readonly", URL: "readonly" };

export default [
  eslintJs.configs.recommended,
  { languageOptions: { globals } },
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
];
