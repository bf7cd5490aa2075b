import { createRequire } from "node:module";

// .ci/run installs the linter under target/, not beside this file.
const eslintJs = createRequire(new URL("../target/ci-node/", import.meta.url))("@eslint/js");
const names = `atob clearTimeout document Element Event HTMLElement innerHeight innerWidth KeyboardEvent
  requestAnimationFrame ResizeObserver setTimeout structuredClone TextDecoder URL window`;
const globals = Object.fromEntries(names.split(/\s+/).map((name) => [name, "readonly"]));

export default [
  eslintJs.configs.recommended,
  { languageOptions: { globals } },
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
];
