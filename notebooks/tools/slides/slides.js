// What a lecture hall needs and jupyterlab_rise lacks, as an extension of its application.
// Jupyter's own objects have the type `any` here, as its typings are not installed.
(() => {
  const styleSheet = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(
    /js(\?.*)?$/,
    "css",
  );
  const slideInView = () =>
    /** @type {?HTMLElement} */ (document.querySelector(".present > .present"));
  const allSlides = () =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".slides > section > section")]);
  /** The number of the slide that holds `part`. @param {Element} part */
  const numberOf = (part) => allSlides().findIndex((slide) => slide.contains(part)) + 1;
  const isTyping = () => document.activeElement?.matches(":read-write");

  /** Makes the slide's type and pictures as large as the screen has room for. */
  function fit() {
    const slide = slideInView();
    if (!slide) return;
    const set = (/** @type {string} */ name, /** @type {number} */ value) =>
      slide.style.setProperty(name, String(value));
    // A player takes what room is left by itself.
    if (slide.querySelector(".live")?.checkVisibility()) return slide.removeAttribute("style");
    const lines = [...slide.querySelectorAll(".cm-scroller, pre")];
    const spare = () => 0.94 * innerHeight - slide.scrollHeight;
    const fits = () => spare() >= 0 && lines.every((part) => part.scrollWidth <= part.clientWidth);
    /** @param {string} name @param {number} most @param {number} least */
    function shrink(name, most, least, isDone = fits) {
      if (isDone()) return;
      while (most - least > 1) {
        const middle = (most + least) >> 1;
        set(name, middle / 100);
        if (isDone()) least = middle;
        else most = middle;
      }
      set(name, least / 100);
    }
    // Leave room for the answers, so that nothing moves when one opens.
    const folded = [...slide.querySelectorAll("details:not([open])")];
    for (const answer of folded) answer.toggleAttribute("open");
    slide.style.cssText = "--zoom: 1.4; --picture-height: 0.9";
    shrink("--zoom", 140, 100);
    shrink("--picture-height", 90, 24);
    shrink("--zoom", 100, 76);
    // What is printed scrolls by itself, so that the title stays.
    if (spare() < 0) shrink("--printed-height", 80, 10, () => spare() >= 0);
    set("--spare", Math.max(0, Math.round(spare())));
    for (const answer of folded) answer.toggleAttribute("open");
  }

  /** Running slides, and what they need. @param {any} panel */
  function runner(panel) {
    const notice = Object.assign(document.createElement("span"), { role: "status" });
    const warning = document.createElement("b");
    warning.textContent = "The code has changed since this ran. Press Shift+Enter";
    /** @type {any[]} */
    const cells = panel.content.widgets.filter(
      (/** @type {any} */ cell) => cell.model.type === "code",
    );
    const sourceOf = (/** @type {any} */ cell) => cell.model.sharedModel.getSource();
    const codeUpTo = (/** @type {any} */ cell) =>
      cells
        .slice(0, cells.indexOf(cell) + 1)
        .map(sourceOf)
        .join("\n");
    /** Each cell's source when this kernel last ran it. */
    const ran = new Map();
    /** All the code that each cell's output came from. */
    const madeBy = new Map(cells.map((cell) => [cell, codeUpTo(cell)]));
    /** The slide that is running, and those that wait for it. @type {HTMLElement[]} */
    const asked = [];
    let doing = "";
    panel.sessionContext.statusChanged.connect(() => {
      if (panel.sessionContext.session?.kernel?.status.endsWith("restarting")) ran.clear();
    });

    function say(words = doing) {
      doing = words;
      const waiting = asked.slice(1).map((slide) => `. Slide ${numberOf(slide)} waits`);
      notice.textContent = doing + waiting.join("");
    }

    function markOldOutputs() {
      for (const cell of cells) {
        const isOld = cell.model.outputs.length > 0 && madeBy.get(cell) !== codeUpTo(cell);
        cell.node.classList.toggle("old-output", isOld);
      }
      warning.hidden = !slideInView()?.querySelector(".old-output:not(.reveal-skip)");
    }

    /** Whether it ran to its end. @param {any} cell */
    async function run(cell) {
      const source = sourceOf(cell);
      madeBy.set(cell, codeUpTo(cell));
      markOldOutputs();
      const reply = await cell.constructor.execute(cell, panel.sessionContext);
      const hasRun =
        reply?.content.status !== "error" || cell.node.dataset.tags.includes("raises-exception");
      if (hasRun) ran.set(cell, source);
      return hasRun;
    }

    /** @param {HTMLElement} slide */
    async function runSlide(slide) {
      const shown = cells.filter(
        ({ node }) => slide.contains(node) && !node.matches(".reveal-skip"),
      );
      if (shown.length === 0) return;
      const needed = cells
        .slice(0, cells.indexOf(shown.at(-1)))
        .filter((cell) => !shown.includes(cell) && ran.get(cell) !== sourceOf(cell));
      say("Starting the kernel");
      await panel.sessionContext.ready;
      for (const [index, cell] of needed.entries()) {
        say(`Running slide ${numberOf(cell.node)} first: cell ${index + 1} of ${needed.length}`);
        if (await run(cell)) continue;
        // This slide keeps its picture, which would otherwise give way to "cannot find".
        const why = cell.model.outputs.toJSON().find((/** @type {any} */ { evalue }) => evalue);
        return say(`An earlier cell failed, on slide ${numberOf(cell.node)}: ${why?.evalue}`);
      }
      say(`Running slide ${numberOf(slide)}`);
      for (const cell of shown) if (!(await run(cell))) break;
      say("");
    }

    async function askToRun() {
      const slide = slideInView();
      if (!slide || asked.includes(slide, 1)) return;
      if (asked.push(slide) > 1) return say();
      for (; asked.length > 0; asked.shift())
        await runSlide(asked[0]).catch((error) => say(String(error)));
    }
    return { notice, warning, askToRun, markOldOutputs };
  }

  /** Opens the slide's next folded answer, or shuts its last. Whether there was one. @param {boolean} open */
  function unfold(open) {
    const answers = [...(slideInView()?.querySelectorAll("details") ?? [])].filter(
      (answer) => answer.open !== open && answer.checkVisibility(),
    );
    return answers.at(open ? 0 : -1)?.toggleAttribute("open") === open;
  }

  /** The slides would open a file out of sight. @param {any} app @param {any} panel @param {URL} link */
  async function follow(app, panel, link) {
    const base = app.paths.urls.base;
    const path = link.pathname.slice(base.length).replace(/^(files|rise)\//, "");
    const { content } = await app.serviceManager.contents.get(decodeURIComponent(path));
    if (!path.endsWith(".ipynb")) return void window.open(`${base}lab/tree/${path}`);
    const hasSlides = content.cells.some((/** @type {any} */ cell) => cell.metadata.slideshow);
    await panel.sessionContext.shutdown();
    window.location.assign(`${base}${hasSlides ? "rise" : "lab/tree"}/${path}`);
  }

  /** A reload begins at the cell that the address names. @param {any} panel */
  function keepPlace({ content }) {
    const isInView = (/** @type {any} */ { node }) => slideInView()?.contains(node);
    const address = new URL(window.location.href);
    address.searchParams.set("activeCellIndex", content.widgets.findIndex(isInView));
    window.history.replaceState(null, "", address);
  }

  /** @param {any} app @param {any} panel */
  function present(app, panel) {
    const resized = new ResizeObserver(() => requestAnimationFrame(fit));
    // JupyterLab's own keys fold, change and delete cells.
    app.commands.processKeydownEvent = () => {};
    let isPastTheEnd = false;
    for (const cell of panel.content.widgets) {
      cell.node.dataset.tags = (cell.model.getMetadata("tags") ?? []).join(" ");
      isPastTheEnd ||= cell.node.dataset.tags.includes("after-the-slides");
      if (isPastTheEnd && cell.model.getMetadata("slideshow")?.slide_type === "slide")
        isPastTheEnd = false;
      if (isPastTheEnd) cell.node.classList.add("reveal-skip");
      // Or a double click would turn it into raw Markdown.
      if (cell.model.type === "markdown")
        Object.assign(cell, { syncEditable: false, showEditorForReadOnly: false, readOnly: true });
      // Code and outputs are laid out only once they are in view.
      for (const area of [cell.inputArea, cell.outputArea]) if (area) resized.observe(area.node);
    }
    const { notice, warning, askToRun, markOldOutputs } = runner(panel);
    const interrupt = () => panel.sessionContext.session?.kernel?.interrupt();
    const button = Object.assign(document.createElement("button"), { textContent: "Interrupt" });
    button.addEventListener("click", () => (interrupt(), button.blur()));
    const corner = Object.assign(document.createElement("div"), { id: "homefun-corner" });
    corner.append(warning, notice, button);
    document.body.append(corner);

    /** @type {Record<string, () => unknown>} */
    const letters = {
      // The whole page, and not the slides alone, so that Interrupt stays in view.
      f: () =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen(),
      i: interrupt,
      c: () => slideInView()?.classList.toggle("all-code"),
    };
    /** So that the next key is a command. In edit mode, turning a slide would focus an editor again. */
    function stopTyping() {
      panel.content.mode = "command";
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    }
    /** Whether the key was ours. @param {KeyboardEvent} press */
    function use({ key, shiftKey, ctrlKey, metaKey, altKey }) {
      if ((key.startsWith("Page") || key === "Escape") && isTyping()) stopTyping();
      if (key === "Enter" && (shiftKey || ctrlKey || metaKey)) {
        stopTyping();
        askToRun();
        return true;
      }
      if (isTyping() && (ctrlKey || metaKey) && ["z", "y"].includes(key.toLowerCase())) {
        panel.content.activeCell.editor[shiftKey || key === "y" ? "redo" : "undo"]();
        return true;
      }
      if (isTyping() || ctrlKey || metaKey || altKey) return false;
      if (key === " " && !document.activeElement?.matches("button, summary, [role=button]")) {
        const page = shiftKey ? { key: "PageUp", keyCode: 33 } : { key: "PageDown", keyCode: 34 };
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...page, bubbles: true, cancelable: true }),
        );
        return true;
      }
      if (["PageDown", "ArrowRight"].includes(key)) return unfold(true);
      if (["PageUp", "ArrowLeft"].includes(key)) return unfold(false);
      letters[key.toLowerCase()]?.();
      return key.toLowerCase() in letters;
    }
    /** @param {Event} event */
    function swallow(event) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    window.addEventListener("keydown", (press) => use(press) && swallow(press), true);
    window.addEventListener(
      "click",
      (click) => {
        const link = click.target instanceof Element ? click.target.closest("a") : null;
        if (link?.origin !== window.origin || link.pathname === window.location.pathname) return;
        swallow(click);
        follow(app, panel, new URL(link.href)).catch(() => {
          notice.textContent = `There is no ${link.pathname.split("/").at(-1)} beside this notebook`;
        });
      },
      true,
    );
    function arrive() {
      // Or Tab would go on into another slide.
      for (const slide of allSlides()) slide.inert = slide !== slideInView();
      markOldOutputs();
      fit();
    }
    document.addEventListener("ready", arrive, true);
    document.addEventListener("slidechanged", arrive, true);
    document.addEventListener("slidechanged", () => keepPlace(panel), true);
    window.addEventListener("resize", fit);
  }

  /** @param {any} app */
  async function activate(app) {
    if (app.name !== "Rise") return;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: styleSheet }),
    );
    // The slides would save the notebook by themselves. Tell them that it is read-only.
    const { contents } = app.serviceManager;
    const get = contents.get.bind(contents);
    contents.get = async (/** @type {any[]} */ ...asked) => ({
      ...(await get(...asked)),
      writable: false,
    });
    // Not awaited, as the slides open only once every extension has started.
    (async () => {
      while (!app.shell.currentWidget) await new Promise((resume) => setTimeout(resume, 20));
      await app.shell.currentWidget.context.ready;
      present(app, app.shell.currentWidget);
    })();
  }

  // This is the form in which Jupyter loads an extension.
  const plugin = { id: "homefun-slides", autoStart: true, activate };
  const globals = /** @type {any} */ (window);
  globals._JUPYTERLAB ??= {};
  globals._JUPYTERLAB["homefun-slides"] = {
    init() {},
    get: async () => () => plugin,
  };
})();
