// A game: the board, the goal, and a button for each move.
/* global make, button, drawing, faceOf, keepFocus, roomFor, whenResized, LEAST_SCALE */
/* exported start */
/**
 * @typedef {[to: number, name: ?string, rating: string]} Move
 * @typedef {{face: Face, remoteness: string, reason: ?string, moves: Move[]}} Entry
 */

/** @param {HTMLElement} live @param {Entry[]} states @param {HTMLImageElement[]} images */
function start(live, states, images) {
  const [status, board, moves] = [make("p", "sentence"), make("div", "now"), make("div", "moves")];
  status.setAttribute("aria-live", "polite");
  const visited = [0];
  let showsHints = false;
  /** Which of the choices a clicker is at, or -1. */
  let pointer = -1;

  const undo = button("Undo", () => goBackTo(visited.length - 1));
  const again = button("Start again", () => goBackTo(1));
  const hints = button("Show remoteness", () => {
    showsHints = !showsHints;
    hints.setAttribute("aria-pressed", String(showsHints));
    render();
  });
  const clickerHelp = make("span", "help", "Forward picks the next. Back plays it.");

  /** @param {number} length */
  function goBackTo(length) {
    visited.length = length;
    render();
  }

  /** @param {Entry} here */
  function verdict(here) {
    const [made, best] = [visited.length - 1, states[0].remoteness];
    const count = `${made} move${made === 1 ? "" : "s"}`;
    if (here.remoteness === "0") {
      if (String(made) === best) return `Solved in ${count}: that is the best possible.`;
      return `Solved in ${count}; the best possible is ${best}.`;
    }
    if (here.reason) {
      return `This position is lost, as ${here.reason}.${made ? " Undo to go back." : ""}`;
    }
    return `${count} so far.${showsHints ? ` The remoteness here is ${here.remoteness}.` : ""}`;
  }

  /** @param {Move} move @param {number} index */
  function moveButton([to, name, rating], index) {
    const choice = button("", () => {
      visited.push(to);
      render();
    });
    const hint = make("b", "", showsHints ? `${rating}, remoteness ${states[to].remoteness}` : "");
    const caption = make("span", "", `${index + 1}. `, make("bdi", "", name ?? ""));
    choice.append(caption, faceOf(states[to].face), hint);
    choice.className = showsHints ? rating : "";
    return choice;
  }

  /** @param {number} place */
  function pointAt(place) {
    const choices = [...moves.children, ...(undo.disabled ? [] : [undo])];
    pointer = place < choices.length ? place : -1;
    live.querySelector(".pointed")?.classList.remove("pointed");
    choices[pointer]?.classList.add("pointed");
    clickerHelp.style.visibility = pointer < 0 ? "hidden" : "visible";
    return pointer >= 0;
  }

  function render(here = states[visited[visited.length - 1]]) {
    board.replaceChildren(faceOf(here.face));
    status.textContent = verdict(here);
    keepFocus(live, () => {
      moves.replaceChildren(...(here.remoteness === "0" ? [] : here.moves.map(moveButton)));
      undo.disabled = again.disabled = visited.length === 1;
    });
    pointAt(-1);
  }

  const busiest = states.reduce((one, other) =>
    other.moves.length > one.moves.length ? other : one,
  );
  let fittedTo = "";
  /** Sizes everything for the state that has the most moves, so that no button ever shifts. */
  function fit() {
    const room = roomFor(live);
    if (fittedTo === `${live.offsetWidth} ${room}`) return;
    fittedTo = `${live.offsetWidth} ${room}`;
    live.classList.toggle("narrow", live.offsetWidth < 680);
    moves.style.minHeight = "";
    keepFocus(live, () => moves.replaceChildren(...busiest.moves.map(moveButton)));
    for (let scale = Math.max(1.2, innerWidth / 480); ; scale *= 0.93) {
      live.style.setProperty("--small", String(Math.max(scale, LEAST_SCALE)));
      const fits = live.offsetHeight <= room && live.scrollWidth <= live.offsetWidth;
      if (fits || scale < LEAST_SCALE) break;
    }
    moves.style.minHeight = `${moves.offsetHeight}px`;
    const wasAt = pointer;
    render();
    pointAt(wasAt);
  }

  const goals = states.filter(({ remoteness }) => remoteness === "0");
  const aim = make(
    "div",
    "aim",
    make("b", "", goals.length > 1 ? `One of ${goals.length} goals` : "Goal"),
  );
  aim.append(...goals.slice(0, 1).map(({ face }) => faceOf(face)));
  aim.hidden = goals.length === 0;
  for (const [side, name] of ["--wide", "--tall"].entries()) {
    live.style.setProperty(name, `${Math.max(...states.map(({ face }) => face.size[side])) + 4}px`);
  }
  const controls = make("div", "buttons", undo, again, hints, clickerHelp);
  const colours = drawing(images[0]).querySelectorAll("style");
  const boards = make("div", "boards", board, aim);
  live.append(...colours, make("div", "panel game", controls, status, boards, moves));
  render();
  whenResized(live, fit);

  return (/** @type {KeyboardEvent} */ { key }) => {
    // A clicker has two keys. Past the last choice, forward is left to turn the slide.
    const hasClicker = live.closest(".reveal, .homefun-page");
    if (hasClicker && ["PageDown", "ArrowRight"].includes(key)) return pointAt(pointer + 1);
    const pointed = ["PageUp", "ArrowLeft"].includes(key) ? live.querySelector(".pointed") : null;
    const chosen =
      pointed ?? { u: undo, h: hints }[key.toLowerCase()] ?? moves.children[Number(key) - 1];
    if (!(chosen instanceof HTMLElement)) return false;
    chosen.click();
    return true;
  };
}
