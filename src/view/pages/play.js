/* global make, button, drawing */
/* exported start */
/** @typedef {{name: string, board: string, size: number[], remoteness: string, moves: [number, ?string, string][]}} Entry */

/** @param {HTMLElement} live @param {Entry[]} states @param {HTMLImageElement[]} images */
function start(live, states, images) {
  const svg = drawing(images[0]);
  const { width, height } = svg.viewBox.baseVal;
  svg.style.width = `${width * Math.max(1, Math.min(3.5, 520 / width, 260 / height))}px`;
  const [status, moves] = [make("p", "sentence"), make("div", "moves")];
  status.setAttribute("aria-live", "polite");
  const visited = [0];
  let showsHints = false;

  const undo = button("Undo", () => goBackTo(visited.length - 1));
  const again = button("Start again", () => goBackTo(1));
  const hints = button("Show remoteness", () => {
    showsHints = !showsHints;
    hints.setAttribute("aria-pressed", String(showsHints));
    render();
  });

  /** @param {number} length */
  function goBackTo(length) {
    visited.length = length;
    render();
  }

  /** @param {Entry} here */
  function verdict(here) {
    const [made, best] = [visited.length - 1, states[0].remoteness];
    const count = `${made} move${made === 1 ? "" : "s"}`;
    if (here.remoteness === "0") return `Solved in ${count}${String(made) === best ? ": that is the best possible" : `; the best possible is ${best}`}.`;
    if (here.remoteness === "inf") return best === "inf" ? "The goal is out of reach from here." : "The goal has gone out of reach: undo to go back.";
    return `${count} so far.${showsHints ? ` The remoteness here is ${here.remoteness}.` : ""}`;
  }

  /** @param {[number, ?string, string]} move @param {number} index */
  function moveButton([to, name, rating], index) {
    const choice = button(`${index + 1}. `, () => {
      visited.push(to);
      render();
    });
    if (name) choice.append(make("bdi", "", name), " ");
    choice.append("→ ", make("bdi", "", states[to].name));
    if (showsHints) choice.append(make("b", "", ` ${rating}, remoteness ${states[to].remoteness}`));
    choice.className = showsHints ? rating : "";
    return choice;
  }

  function render() {
    const here = states[visited[visited.length - 1]];
    const hadFocus = live.contains(document.activeElement);
    const board = /** @type {Element} */ (svg.querySelector(".board > g"));
    board.innerHTML = here.board;
    board.setAttribute("transform", `translate(${(width - here.size[0]) / 2} ${(height - here.size[1]) / 2})`);
    /** @type {Element} */ (svg.querySelector("title")).textContent = here.name;
    status.textContent = verdict(here);
    moves.replaceChildren(...(here.remoteness === "0" ? [] : here.moves.map(moveButton)));
    undo.disabled = again.disabled = visited.length === 1;
    if (hadFocus && !document.activeElement?.matches("button:enabled")) live.focus({ preventScroll: true });
  }

  const goals = states.filter(({ remoteness }) => remoteness === "0").map(({ name }) => `\u2068${name}\u2069`);
  const aim = goals.length ? `Get to ${goals.slice(0, 3).join(" or ")}${goals.length > 3 ? ", or another goal" : ""}.` : "";
  const side = make("div", "notes", make("div", "", aim), status, moves, make("div", "buttons", undo, again, hints));
  live.append(make("div", "panel game", make("div", "stage", svg), side));
  render();

  return (/** @type {KeyboardEvent} */ press) => {
    const chosen = { u: undo, h: hints }[press.key] ?? moves.children[Number(press.key) - 1];
    if (!(chosen instanceof HTMLElement)) return false;
    chosen.click();
    return true;
  };
}
