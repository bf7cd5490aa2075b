// What a lecture hall needs and jupyterlab_rise lacks. Set-up adds this script to the slides' page.
// The page keeps its application to itself, so we press its keys and call its server.
(() => {
  const settings = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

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
    if (ours) await fetch(`${baseUrl}api/kernels/${ours.kernel.id}/interrupt`, { method: "POST", headers });
  }

  /** Runs the cells of this slide in turn, and stays on it. */
  function runSlide() {
    const notebook = /** @type {HTMLElement} */ (document.querySelector(".jp-Notebook"));
    for (const cell of document.querySelectorAll(".present > .present .jp-CodeCell")) {
      const prompt = cell.querySelector(".jp-InputPrompt");
      for (const type of ["mousedown", "mouseup"]) prompt?.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true }));
      const isMac = navigator.platform.startsWith("Mac");
      const run = { key: "Enter", keyCode: 13, ctrlKey: !isMac, metaKey: isMac, bubbles: true, cancelable: true };
      (notebook.contains(document.activeElement) ? document.activeElement : notebook)?.dispatchEvent(new KeyboardEvent("keydown", run));
    }
  }

  // This comes before the players' listeners. What they leave of a clicker's keys turns the slide.
  window.addEventListener("keydown", (press) => {
    const active = document.activeElement;
    if (press.key.startsWith("Page") && active instanceof HTMLElement && active.matches(":read-write")) active.blur();
    if (press.key !== "Enter" || !press.shiftKey || active?.closest(".jp-MarkdownCell .cm-editor")) return;
    press.preventDefault();
    press.stopImmediatePropagation();
    runSlide();
  }, true);

  window.addEventListener("DOMContentLoaded", () => {
    const button = document.createElement("button");
    button.id = "homefun-interrupt";
    button.textContent = "Interrupt";
    button.addEventListener("click", interrupt);
    document.body.append(button);
  });
})();
