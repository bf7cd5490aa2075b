// The buttons and keys of a step-through, and how its panels share the screen.
/* global make, button, panel, keepFocus, roomFor, whenResized, safely */
/* exported start */

/** In pixels. The page scrolls rather than leave the drawing less. */
const LEAST_DRAWING = 220;
/** In milliseconds: how long Play takes in all, and the least and the most for one step. */
const [PLAY_TIME, QUICKEST_STEP, SLOWEST_STEP] = [20_000, 50, 1500];

/** A player that is narrower than this has one column. */
const NARROW = 680;
/** In a window this wide, a drawing is large enough at its own size. It grows to twice that. */
const LARGE_ENOUGH = 1100;
/** Taller than any notes, so that a player with such a drawing shows what its other parts need. */
const TALL = 10_000;

/**
 * The notes and the code get the least that they need, and the drawing gets the rest: with them
 * beneath it or beside it, whichever leaves it larger. Once it is large enough, they get more.
 * @param {HTMLElement} live @param {ReturnType<typeof panel>[]} panels @param {number} room
 */
function arrange(live, panels, room) {
  const largeEnough = innerWidth / LARGE_ENOUGH;
  for (const { notes } of panels) notes.scaleQueue(room);

  /** The scale at which every drawing is whole in the room that is left. @param {number} largest */
  function fitDrawings(largest) {
    for (const { stage } of panels)
      Object.assign(stage.style, { height: `${TALL}px`, maxHeight: "" });
    const most = Math.max(room - (live.offsetHeight - TALL), room / 4, LEAST_DRAWING);
    return Math.min(...panels.map(({ fitStage }) => fitStage(most, largest)));
  }
  /**
   * The queue may have a quarter of the room, unless the page would then scroll.
   * @param {boolean} isBeside
   * @returns {{isBeside: boolean, forQueue: number, scale: number, overflow: number}}
   */
  function layOut(isBeside, forQueue = room / 4) {
    live.classList.toggle("beside", isBeside);
    for (const { reserve } of panels) reserve(forQueue, 0, 0);
    const scale = Math.min(fitDrawings(largeEnough), largeEnough);
    const overflow = Math.max(0, live.offsetHeight - room - 2);
    return overflow && forQueue ? layOut(isBeside, 0) : { isBeside, forQueue, scale, overflow };
  }

  const isOneColumn = live.matches(".narrow, .several");
  // Beside the drawing, more of the code shows. So that wins a tie.
  const tried = (isOneColumn ? [false] : [true, false]).map((isBeside) => layOut(isBeside));
  const [best] = [...tried].sort((a, b) => a.overflow - b.overflow || b.scale - a.scale);
  const { isBeside, forQueue, overflow } = best.isBeside ? layOut(true, best.forQueue) : best;
  if (overflow) return;

  const lowest = isBeside ? panels[0].notes.element : live;
  const bottom = live.getBoundingClientRect().top + room;
  const spare = () => Math.max(0, bottom - lowest.getBoundingClientRect().bottom);
  const left = spare();
  for (const { reserve, rooms } of panels) {
    const row = Math.max(rooms.notes, rooms.code) + left;
    if (isBeside || isOneColumn) reserve(forQueue, 0, rooms.code + left);
    else reserve(forQueue, row, row);
  }
  const [{ reserve, rooms }] = panels;
  if (panels.length === 1 && (isBeside || isOneColumn))
    reserve(forQueue, rooms.notes + spare(), rooms.code);
  fitDrawings(Math.max(1.5, 2 * largeEnough));
}

/** @param {HTMLElement} live @param {Recording[]} recordings @param {HTMLImageElement[]} images */
function start(live, recordings, images) {
  const panels = recordings.map((recording, index) => panel(recording, images[index]));
  const last = Math.max(...recordings.map(({ steps }) => steps.length)) - 1;
  const layerEnds = recordings[0].steps.flatMap((step, index) => (step.ends_layer ? [index] : []));
  let [at, isAsking, predicts, timer] = [0, false, false, 0];

  /** Whether that changed anything. @param {number} step */
  function go(step, isMarked = false) {
    pause();
    if (step < 0 || step > last || (step === at && !isAsking)) return false;
    [at, isAsking] = [step, false];
    for (const { show } of panels) show(at, isMarked);
    render();
    return true;
  }
  function pause() {
    clearTimeout(timer);
    timer = 0;
    play.textContent = "Play";
  }
  /** Goes to `step`, and on from there, as far as the end or a wrong step. @param {number} step */
  function playFrom(step) {
    const began = Date.now();
    go(step);
    if (at === last || at === firstWrong || !live.offsetWidth) return render();
    const wait = Math.min(SLOWEST_STEP, Math.max(QUICKEST_STEP, PLAY_TIME / last));
    timer = setTimeout(() => safely(live, () => playFrom(at + 1)), wait - (Date.now() - began));
    play.textContent = "Pause";
    render();
  }
  function playOrPause() {
    if (timer || predicts) pause();
    else playFrom(at === last ? 0 : at + 1);
    render();
    return true;
  }
  function next() {
    pause();
    if (!predicts) return go(at + 1);
    if (!isAsking) {
      isAsking = panels.filter(({ ask }) => ask(at + 1)).length > 0;
      render();
      return isAsking || go(at + 1);
    }
    // A second press of the same key must not give the answer away.
    if (panels.some(({ hasPicked }) => hasPicked())) return go(at + 1, true);
    for (const { notes } of panels)
      if (!notes.sentence.querySelector("i"))
        notes.sentence.append(make("i", "", " Pick a state, or press None or Tell me."));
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
  function showWrong() {
    const isUsed = skipTo(firstWrong);
    if (live.closest(".homefun-page"))
      live.querySelector(".why")?.scrollIntoView({ block: "nearest" });
    return isUsed;
  }
  const toWrong = button("First wrong step", showWrong);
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
  const [caption, play] = [make("span", "caption"), button("Play", playOrPause)];
  play.className = "play";
  const slider = Object.assign(document.createElement("input"), { type: "range", max: last });
  slider.setAttribute("aria-label", "Step");
  // If it kept the focus, it would take a clicker's keys for itself.
  slider.addEventListener("pointerup", () => live.focus({ preventScroll: true }));
  slider.addEventListener("input", () => safely(live, () => go(slider.valueAsNumber)));

  /** They take the slider's place. @param {boolean} areShown */
  function showAnswers(areShown) {
    slider.hidden = areShown;
    for (const one of answers) one.hidden = !areShown;
  }

  function render() {
    const shown = isAsking ? at + 1 : at;
    caption.textContent =
      shown === 0 ? "Start" : shown === last ? "End" : `Step ${shown} of ${last - 1}`;
    slider.valueAsNumber = shown;
    slider.setAttribute("aria-valuetext", caption.textContent);
    // Play is too quick to be read aloud.
    for (const words of [caption, ...panels.map(({ notes }) => notes.sentence)])
      words.setAttribute("aria-live", timer ? "off" : "polite");
    keepFocus(live, () => {
      play.disabled = predicts;
      showAnswers(predicts);
      for (const one of backwards) one.disabled = shown === 0;
      for (const one of [...skips, toWrong])
        one.disabled = predicts || (at === last && one !== toWrong);
      for (const one of answers) one.disabled = !isAsking;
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
    play,
    toWrong,
    predict,
    ...answers,
    slider,
    caption,
  );
  live.append(controls, make("div", "panels", ...panels.map(({ element }) => element)));
  for (const { show } of panels) show(0);
  render();
  let arrangedFor = { size: "", room: 0 };
  whenResized(live, () => {
    const size = `${live.offsetWidth} ${window.getComputedStyle(live).fontSize}`;
    if (size === arrangedFor.size && Math.abs(roomFor(live) - arrangedFor.room) < 3) return;
    live.classList.toggle("narrow", live.offsetWidth < NARROW);
    // Predict has other buttons, which may need another row.
    controls.style.minHeight = "";
    const heights = [!predicts, predicts].map((isOn) => {
      showAnswers(isOn && !predict.hidden);
      return controls.offsetHeight;
    });
    controls.style.minHeight = `${Math.max(...heights)}px`;
    arrangedFor = { size, room: roomFor(live) };
    arrange(live, panels, arrangedFor.room);
  });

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
    if (key.toLowerCase() === "p") isUsed = playOrPause();
    if (key.toLowerCase() === "w") isUsed = showWrong();
    if (isUsed && !live.closest(".reveal, .homefun-page"))
      live.scrollIntoView({ block: "nearest" });
    return isUsed;
  };
}
