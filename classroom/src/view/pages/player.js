// The buttons and keys of a step-through, and how its panels share the screen.
/* global make, button, panel, keepFocus, roomFor, whenResized */
/* exported start */

/**
 * Puts the notes beneath the drawing or beside it, whichever leaves the drawing larger.
 * @param {HTMLElement} live
 * @param {ReturnType<typeof panel>[]} panels
 */
function arrange(live, panels) {
  const room = roomFor(live);
  const isNarrow = live.offsetWidth < 680;
  live.classList.toggle("narrow", isNarrow);
  for (const { table } of panels) table.style.maxHeight = "";
  /** @param {boolean} isBeside */
  function scaleWith(isBeside) {
    live.classList.toggle("beside", isBeside);
    for (const { stage, fitQueue } of panels) {
      fitQueue(room);
      Object.assign(stage.style, { height: `${room}px`, maxHeight: "none" });
    }
    // On a phone the code comes last, and may be out of sight.
    const rest = live.offsetHeight - room - (isNarrow ? panels[0].code.offsetHeight : 0);
    const scales = panels.map(({ fitStage }) => fitStage(Math.max(room - rest, room / 4)));
    return isBeside && live.offsetHeight > room + 2 ? 0 : Math.min(...scales);
  }
  const canBeBeside = !isNarrow && panels.length === 1;
  // Beside it, all of the code shows. So that is best, if the drawing is large enough either way.
  scaleWith(canBeBeside && scaleWith(true) >= Math.min(scaleWith(false), innerWidth / 900));
  for (const { table, followHand } of panels) {
    // The table gets as many more rows as there is room for beneath it.
    const bottom = live.getBoundingClientRect().top + room;
    const row = (table.lastElementChild?.getBoundingClientRect().height ?? 0) + 3;
    const rows = Math.floor((bottom - table.getBoundingClientRect().bottom) / row);
    if (rows > 0 && !isNarrow) table.style.maxHeight = `${table.offsetHeight + rows * row}px`;
    followHand();
  }
}

/** @param {HTMLElement} live @param {Recording[]} recordings @param {HTMLImageElement[]} images */
function start(live, recordings, images) {
  const panels = recordings.map((recording, index) => panel(recording, images[index]));
  const last = Math.max(...recordings.map(({ steps }) => steps.length)) - 1;
  const layerEnds = recordings[0].steps.flatMap((step, index) => (step.ends_layer ? [index] : []));
  let [at, isAsking, predicts] = [0, false, false];

  /** Whether that changed anything. @param {number} step */
  function go(step, isMarked = false) {
    if (step < 0 || step > last || (step === at && !isAsking)) return false;
    [at, isAsking] = [step, false];
    for (const { show } of panels) show(at, isMarked);
    render();
    return true;
  }
  function next() {
    if (!predicts) return go(at + 1);
    if (!isAsking) {
      isAsking = panels.filter(({ ask }) => ask(at + 1)).length > 0;
      render();
      return isAsking || go(at + 1);
    }
    // A second press of the same key must not give the answer away.
    if (panels.some(({ hasPicked }) => hasPicked())) return go(at + 1, true);
    caption.textContent = "Pick a state, or press None or Tell me";
    return true;
  }
  function answerNone() {
    for (const { ask } of panels) ask(at + 1); // This clears the picks.
    go(at + 1, true);
  }
  const back = () => go(isAsking ? at : at - 1);
  /** While the reader predicts, nothing jumps ahead. @param {number} step */
  const skipTo = (step) => (predicts && step > at ? true : go(step));
  const nextLayer = () => skipTo(layerEnds.find((end) => end > at) ?? last);
  const backLayer = () => go(layerEnds.filter((end) => end < at).pop() ?? 0);

  const [stepBack, stepOn] = [button("‹ Back", back), button("Next ›", next)];
  const [layerBack, layerOn] = [button("« Layer", backLayer), button("Layer »", nextLayer)];
  const backwards = [button("Start", () => go(0)), layerBack, stepBack];
  const skips = [layerOn, button("End", () => skipTo(last))];
  stepOn.className = "main";
  layerBack.hidden = layerOn.hidden = layerEnds.length === 0 || panels.length > 1;
  const wrongSteps = recordings.map(({ steps }) => steps.findIndex((step) => step.is_wrong));
  const firstWrong = Math.min(...wrongSteps.filter((step) => step >= 0));
  const toWrong = button("First wrong step", () => skipTo(firstWrong));
  toWrong.className = "to-wrong";
  toWrong.hidden = firstWrong === Infinity;
  const predict = button("Predict", () => {
    predicts = !predicts;
    predict.setAttribute("aria-pressed", String(predicts));
    if (predicts) next();
    else go(at);
    render();
  });
  predict.hidden = !recordings.some(({ steps }) => steps.some((step) => step.question));
  const answers = [button("None", answerNone), button("Tell me", () => go(at + 1))];
  const caption = make("span", "caption");

  function render() {
    const shown = isAsking ? at + 1 : at;
    caption.textContent =
      shown === 0 ? "Start" : shown === last ? "End" : `Step ${shown} of ${last - 1}`;
    keepFocus(live, () => {
      for (const one of backwards) one.disabled = shown === 0;
      for (const one of [...skips, toWrong])
        one.disabled = predicts || (at === last && one !== toWrong);
      for (const one of answers) Object.assign(one, { hidden: !predicts, disabled: !isAsking });
      stepOn.disabled = at === last;
    });
  }

  live.classList.toggle("several", panels.length > 1);
  const controls = make(
    "div",
    "buttons",
    ...backwards,
    stepOn,
    ...skips,
    toWrong,
    predict,
    ...answers,
    caption,
  );
  live.append(controls, make("div", "panels", ...panels.map(({ element }) => element)));
  for (const { show } of panels) show(0);
  render();
  whenResized(live, () => arrange(live, panels));

  return (/** @type {KeyboardEvent} */ { key, shiftKey }) => {
    const focused = document.activeElement;
    if ([" ", "Enter"].includes(key) && !shiftKey && focused?.matches("[data-look][role=button]")) {
      focused.dispatchEvent(new Event("click"));
      return true;
    }
    let isUsed = false;
    if (["PageDown", "ArrowRight", "ArrowDown"].includes(key))
      isUsed = shiftKey ? nextLayer() : next();
    if (["PageUp", "ArrowLeft", "ArrowUp"].includes(key)) isUsed = shiftKey ? backLayer() : back();
    if (key === "Home" || key === "End") {
      skipTo(key === "Home" ? 0 : last);
      // Even if it is there already, or the slides would jump to their own first or last.
      isUsed = true;
    }
    if (key.toLowerCase() === "w") isUsed = skipTo(firstWrong);
    if (isUsed && !live.closest(".reveal, .homefun-page"))
      live.scrollIntoView({ block: "nearest" });
    return isUsed;
  };
}
