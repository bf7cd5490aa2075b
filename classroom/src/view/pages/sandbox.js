// A graph to change. After each change it is searched again, as remoteness.rs searches it.
/* global make, button, drawing, roomFor, whenResized, LEAST_SCALE */
/* exported start */
/**
 * @typedef {{to: number, arrow: string, at_rest: string, as_best: string}} Edge
 * @typedef {{name: string, moves: Edge[], is_closed: boolean, is_goal: boolean}} State
 */

/** One search, from the goals, over the reversed graph. @param {State[]} states */
function search(states) {
  const reversed = states.map(() => /** @type {number[]} */ ([]));
  for (const [from, { moves, is_closed }] of states.entries()) {
    if (!is_closed) for (const { to } of moves) reversed[to].push(from);
  }
  /** @type {number[]} */
  const remoteness = states.map(({ is_goal, is_closed }) => (is_goal && !is_closed ? 0 : Infinity));
  const queue = [...states.keys()].filter((node) => remoteness[node] === 0);
  for (const node of queue) {
    for (const before of reversed[node]) {
      if (remoteness[before] !== Infinity) continue;
      remoteness[before] = remoteness[node] + 1;
      queue.push(before);
    }
  }
  return remoteness;
}

/** The nearest of `parts` that lies `across` and `down` from `here`. @param {Element[]} parts @param {Element} here @param {number[]} way */
function neighbour(parts, here, [across, down]) {
  const from = here.getBoundingClientRect();
  const distances = parts.map((part) => {
    const to = part.getBoundingClientRect();
    const [x, y] = [
      to.left + to.right - from.left - from.right,
      to.top + to.bottom - from.top - from.bottom,
    ];
    const [ahead, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? parts.indexOf(here) : distances.indexOf(least);
}

/** @param {HTMLElement} live @param {{states: State[]}} given @param {HTMLImageElement[]} images */
function start(live, given, images) {
  const svg = drawing(images[0]);
  svg.querySelector(".legend")?.remove();
  svg.setAttribute("viewBox", svg.querySelector("[data-box]")?.getAttribute("data-box") ?? "");
  svg.setAttribute("role", "group");
  const { width, height } = svg.viewBox.baseVal;
  const arrows = new Map(
    [...svg.querySelectorAll("[data-look^=a]")].map((part) => [
      part.getAttribute("data-look"),
      part,
    ]),
  );
  const nodes = /** @type {SVGElement[]} */ ([...svg.querySelectorAll("[data-look^=n]")]);
  const status = make("p", "sentence");
  status.setAttribute("aria-live", "polite");
  let [states, setsGoal] = [structuredClone(given.states), false];

  function render() {
    const remoteness = search(states);
    for (const { moves, is_closed } of states) {
      for (const { to, arrow, at_rest } of moves)
        arrows
          .get(arrow)
          ?.setAttribute("class", is_closed || states[to].is_closed ? "unseen" : at_rest);
    }
    for (const [node, { name, moves, is_closed }] of states.entries()) {
      const value = remoteness[node] === Infinity ? "inf" : String(remoteness[node]);
      const best = is_closed
        ? undefined
        : moves.find(({ to }) => remoteness[to] < remoteness[node]);
      if (best) arrows.get(best.arrow)?.setAttribute("class", best.as_best);
      const onward = best ? `, best move to ${states[best.to].name}` : "";
      const told = is_closed ? `${name}: closed` : `${name}: remoteness ${value}${onward}`;
      const whenOpen = value === "0" ? "chosen" : value === "inf" ? "stuck" : "";
      nodes[node].setAttribute("class", is_closed ? "closed" : whenOpen);
      nodes[node].querySelector("title")?.replaceChildren(told);
      nodes[node].querySelector("[data-text]")?.replaceChildren(is_closed ? "" : value);
    }
    const finite = remoteness.filter((value) => value < Infinity);
    const lost = states.filter(({ is_closed }) => !is_closed).length - finite.length;
    status.textContent = finite.length
      ? `The goal is pink. Farthest: ${Math.max(...finite)}. Cut off: ${lost}.`
      : "No goal is open, so all are inf.";
  }

  /** @param {number} node @param {boolean} isToBeGoal */
  function change(node, isToBeGoal) {
    if (isToBeGoal) for (const state of states) state.is_goal = state === states[node];
    states[node].is_closed = !isToBeGoal && !states[node].is_closed;
    render();
  }
  /** @param {boolean} isForGoal */
  function choose(isForGoal) {
    setsGoal = isForGoal;
    for (const [place, tool] of tools.entries())
      tool.setAttribute("aria-pressed", String(place === Number(setsGoal)));
  }
  const tools = [
    button("Close or open", () => choose(false)),
    button("Make the goal", () => choose(true)),
  ];
  const again = button("Start again", () => {
    states = structuredClone(given.states);
    render();
  });
  for (const [node, part] of nodes.entries()) {
    part.setAttribute("role", "button");
    part.tabIndex = node === 0 ? 0 : -1;
    part.addEventListener("click", () => change(node, setsGoal));
    // A state that had the focus would take the arrow keys, which a clicker may send.
    part.addEventListener("mousedown", (press) => press.preventDefault());
  }

  const stage = make("div", "stage", svg);
  live.classList.add("sandbox");
  live.append(make("div", "buttons", ...tools, again, status), stage);
  choose(false);
  render();
  whenResized(live, () => {
    live.classList.toggle("narrow", live.offsetWidth < 680);
    const most = Math.max(roomFor(live) - (live.offsetHeight - stage.offsetHeight), 200);
    const whole = Math.min(
      stage.offsetWidth / width,
      most / height,
      Math.max(1.5, innerWidth / 560),
    );
    const scale = Math.max(LEAST_SCALE, Math.floor(whole * 100) / 100);
    Object.assign(svg.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    stage.style.maxHeight = `${most}px`;
  });

  /** @type {Record<string, number[]>} */
  const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  return (/** @type {KeyboardEvent} */ { key, shiftKey }) => {
    const node = nodes.findIndex((part) => part === document.activeElement);
    if (node < 0 || (shiftKey && key !== "G")) return false;
    if (key in ways) {
      const next = nodes[neighbour(nodes, nodes[node], ways[key])];
      [nodes[node].tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    } else if ([" ", "Enter"].includes(key)) change(node, setsGoal);
    else if (key.toLowerCase() === "g") change(node, true);
    else return false;
    return true;
  };
}
