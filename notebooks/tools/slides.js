// What a lecture hall needs and jupyterlab_rise lacks. Set-up adds this script to the slides' page.
// The page keeps its application to itself, so we press its keys and call its server.
(() => {
  const settings = () =>
    JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

  // The slides would save the notebook by themselves. Tell them that it is read-only.
  const realFetch = window.fetch;
  window.fetch = async (request, options) => {
    const response = await realFetch(request, options);
    if (!response.ok || !/\/api\/contents\/.*\.ipynb(\?|$)/.test(response.url)) return response;
    return Response.json({ ...(await response.json()), writable: false });
  };

  async function interrupt() {
    const { baseUrl, notebookPath, token } = settings();
    const headers = { Authorization: `token ${token}` };
    /** @type {{path: string, kernel: {id: string}}[]} */
    const sessions = await (await fetch(`${baseUrl}api/sessions`, { headers })).json();
    const ours = sessions.find(({ path }) => `/${path}` === notebookPath || path === notebookPath);
    if (ours)
      await fetch(`${baseUrl}api/kernels/${ours.kernel.id}/interrupt`, { method: "POST", headers });
  }

  /** Selects `cell` and presses Ctrl+Enter, until that is heard: it is not while the kernel starts. @param {Element} cell */
  async function run(cell) {
    const prompt = /** @type {Element} */ (cell.querySelector(".jp-InputPrompt"));
    const [before, isMac] = [prompt.textContent, navigator.platform.startsWith("Mac")];
    for (
      let tries = 0;
      tries < 50 && prompt.textContent === before && !before?.includes("*");
      tries++
    ) {
      for (const type of ["mousedown", "mouseup"])
        prompt.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true }));
      const keys = {
        key: "Enter",
        keyCode: 13,
        ctrlKey: !isMac,
        metaKey: isMac,
        bubbles: true,
        cancelable: true,
      };
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", keys));
      await new Promise((resume) => setTimeout(resume, 100));
    }
  }

  async function runSlide() {
    for (const cell of document.querySelectorAll(".present > .present .jp-CodeCell"))
      await run(cell);
  }

  // This comes before the players' listeners. What they leave of a clicker's keys turns the slide.
  window.addEventListener(
    "keydown",
    (press) => {
      const active = document.activeElement;
      if (
        press.key.startsWith("Page") &&
        active instanceof HTMLElement &&
        active.matches(":read-write")
      )
        active.blur();
      if (
        press.key !== "Enter" ||
        !press.shiftKey ||
        active?.closest(".jp-MarkdownCell .cm-editor")
      )
        return;
      press.preventDefault();
      press.stopImmediatePropagation();
      runSlide();
    },
    true,
  );

  /** Gives the slide's pictures all the height that its words and code leave. */
  function fitPictures() {
    const slide = document.querySelector(".present > .present");
    if (!(slide instanceof HTMLElement) || slide.querySelector(".live")) return;
    for (let height = 90; height >= 20; height -= 2) {
      slide.style.setProperty("--picture-height", `${height}vh`);
      if (slide.scrollHeight < innerHeight - 20) break;
    }
  }
  for (const event of ["slidechanged", "load"]) document.addEventListener(event, fitPictures, true);
  window.addEventListener("resize", fitPictures);

  window.addEventListener("DOMContentLoaded", () => {
    const button = document.createElement("button");
    button.id = "homefun-interrupt";
    button.textContent = "Interrupt";
    button.addEventListener("click", interrupt);
    document.body.append(button);
  });
})();
