// Checks a pasted table by the argument of reason.rs. A state is its place in descending order.
/* exported start */
/**
 * @typedef {{names: string[], moves: [number, number][][], goals: number[], isForward: boolean,
 *   isByCost: boolean, measure: string, longest: number, tolerance: number, infinities: string,
 *   asksForOrder: boolean}} Puzzle
 * @typedef {{line: number, state: number, text: string, value: number}} Row
 * @typedef {{state: number, value?: number, allowed: number, through: number, nearness: number,
 *   isLow: boolean}} Fault
 */

/** @param {Element} root @param {Puzzle} puzzle */
function start(root, puzzle) {
  const [box, status] = ["textarea", "[role=status]"].map(
    (part) => /** @type {HTMLTextAreaElement} */ (root.querySelector(part)),
  );
  if (root.querySelector("button")) return;
  status.textContent = "";
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: "Check",
  });
  status.before(button);
  button.addEventListener("click", () => {
    status.textContent = verdict(puzzle, box.value);
    status.scrollIntoView({ block: "nearest" });
  });
  // JupyterLab would keep Enter for itself.
  box.addEventListener("keydown", (press) => press.stopPropagation());
  box.addEventListener("input", () => (status.textContent = ""));
}

/** @param {Puzzle} puzzle @param {string} text */
function verdict(puzzle, text) {
  const rows = read(puzzle, text);
  if (typeof rows === "string") return rows;
  /** @type {(number | undefined)[]} */
  const given = puzzle.names.map(() => undefined);
  for (const { state, value } of rows) given[state] = value;
  const rounded = undoRounding(puzzle, rows, given);
  // More digits would not mend another fault, so that comes first.
  const [fault] = faults(puzzle, given).sort(byNearness);
  if (fault) return `Wrong. Why: ${reason(puzzle, fault, rows)}.`;
  if (rounded)
    return `Not marked: ${rounded.text}, on line ${rounded.line}, may only be rounded. Print more digits.`;
  if (!puzzle.asksForOrder) return `Right: every ${puzzle.measure} agrees.`;
  const place = rows.findIndex((row, place) => row.state !== place);
  if (place < 0) return `Right: every ${puzzle.measure} agrees, and the states are in order.`;
  const wanted = `in descending order ${puzzle.names[place]} comes here`;
  return `Every value is right. But line ${rows[place].line} is out of order: ${wanted}.`;
}

/**
 * The rows, or else why they cannot be read.
 * @param {Puzzle} puzzle @param {string} pasted @returns {Row[] | string}
 */
function read({ names, measure, longest, infinities }, pasted) {
  const bare = (/** @type {string} */ name) => name.replace(/[\s()[\]'"]/g, "");
  const exactly = new Map(names.map((name, state) => [name, state]));
  const loosely = new Map(names.map((name, state) => [bare(name), state]));
  /** @param {string} line */
  function parted(line) {
    const colon = Math.max(line.lastIndexOf(":"), 0);
    const [name, text] = [line.slice(0, colon), line.slice(colon + 1).trim()];
    const isNumber = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text);
    const isValue = isNumber || infinities.split(" ").includes(text.toLowerCase());
    return { name, text, isNumber, isValue, state: exactly.get(name) ?? loosely.get(bare(name)) };
  }
  // `Total: 11` is no row, unless the states are words too.
  const kind = (/** @type {string} */ name) => `${/\d/.test(name)} ${/\p{L}/u.test(name)}`;
  const kinds = new Set(names.map(kind));
  /** @param {string} line */
  function isRow(line) {
    const { name, state, isValue, isNumber } = parted(line);
    return state !== undefined || (!!name && isValue && (!isNumber || kinds.has(kind(name))));
  }
  const lines = pasted.split("\n");
  /** @type {Map<number, Row>} */
  const rows = new Map();
  for (const index of lines.keys()) {
    if (!isRow(lines[index])) continue;
    const { text, isNumber, isValue, state } = parted(lines[index]);
    const quoted = `Line ${index + 1}, "${lines[index].trim().slice(0, 60)}",`;
    if (!isValue) return `${quoted} is not of the form "node: ${measure}", with a number or inf.`;
    if (state === undefined) return `${quoted} is not about a state of this puzzle.`;
    if (rows.has(state)) return `${quoted} repeats a state. Paste one table at a time.`;
    rows.set(state, { line: index + 1, state, text, value: isNumber ? Number(text) : Infinity });
  }
  if (!rows.size && pasted.trim())
    return `No line is of the form "node: ${measure}". This page reads nothing else.`;
  if (!rows.size) return "Paste your table first.";

  // Infinity is one word, or else one number that no way could have, throughout the table.
  const all = [...rows.values()];
  const words = new Set(
    all.filter((row) => row.value === Infinity).map((row) => row.text.toLowerCase()),
  );
  const impossible = all.filter((row) => row.value < 0 || row.value > longest);
  const spellings = new Set(impossible.map((row) => row.text));
  if (words.size > 1)
    return `Write infinity in one way throughout, and not as ${[...words].join(" and ")}.`;
  if (!words.size && spellings.size === 1) for (const row of impossible) row.value = Infinity;
  return all;
}

/** Whole numbers must be equal, and fractions nearly so. @param {Puzzle} puzzle @param {number} a @param {number} b */
function agree({ tolerance }, a, b) {
  const hasFraction = [a, b].every(Number.isFinite) && ![a, b].every(Number.isInteger);
  return hasFraction ? Math.abs(a - b) <= tolerance * Math.max(Math.abs(a), Math.abs(b)) : a === b;
}

/** Whether the row has `exact`, to as many places as it shows. @param {Row | undefined} row @param {number} exact */
function isRounded(row, exact) {
  const places = row?.text.split(".")[1]?.length;
  if (!row || !places || Number.isInteger(exact)) return false;
  return Math.abs(exact - row.value) <= 0.501 / 10 ** places;
}

/**
 * The values that are the length of some way to a goal, by the student's numbers. The rest are inf.
 * @param {Puzzle} puzzle @param {(number | undefined)[]} given
 */
function backedByAWay(puzzle, given) {
  /** @type {[number, number][][]} */
  const before = given.map(() => []);
  for (const [state, moves] of puzzle.moves.entries())
    for (const [next, cost] of moves) before[next].push([state, cost]);
  const backed = given.map(() => Infinity);
  const waiting = puzzle.goals.map((goal) => [goal, 0]);
  for (const [state, length] of waiting) {
    const value = given[state];
    if (value === undefined || backed[state] < Infinity || !agree(puzzle, value, length)) continue;
    backed[state] = value;
    for (const [earlier, cost] of before[state]) waiting.push([earlier, value + cost]);
  }
  return backed;
}

/**
 * Gives each rounded value its digits back, from the goal outwards. Returns the first such row.
 * @param {Puzzle} puzzle @param {Row[]} rows @param {(number | undefined)[]} given
 */
function undoRounding(puzzle, rows, given) {
  const rowOf = new Map(rows.map((row) => [row.state, row]));
  for (let first; ; ) {
    const [fault] = faults(puzzle, given)
      .filter(({ state, allowed }) => isRounded(rowOf.get(state), allowed))
      .sort((a, b) => a.allowed - b.allowed);
    if (!fault) return first;
    first ??= rowOf.get(fault.state);
    given[fault.state] = fault.allowed;
  }
}

/** Every state nearer the goal than the first fault is right. @param {Fault} a @param {Fault} b */
function byNearness(a, b) {
  return a.nearness - b.nearness || Number(a.isLow) - Number(b.isLow);
}

/** @param {Puzzle} puzzle @param {(number | undefined)[]} given */
function faults(puzzle, given) {
  const [backed, goals] = [backedByAWay(puzzle, given), new Set(puzzle.goals)];
  /** @type {Fault[]} */
  const found = [];
  for (const [state, value] of given.entries()) {
    // The least that the student's own numbers allow, and through which state.
    let [allowed, through] = [goals.has(state) ? 0 : Infinity, -1];
    for (const [next, cost] of puzzle.moves[state])
      if (backed[next] + cost < allowed) [allowed, through] = [backed[next] + cost, next];
    if (value !== undefined && agree(puzzle, value, allowed)) continue;
    const nearness = goals.has(state) ? -Infinity : Math.min(value ?? Infinity, allowed);
    const isLow = (value ?? Infinity) < allowed;
    found.push({ state, value, allowed, through, nearness, isLow });
  }
  return found;
}

/** @param {Puzzle} puzzle @param {Fault} fault @param {Row[]} rows */
function reason(puzzle, { state, value, allowed, through, isLow }, rows) {
  const onward = rows.find((row) => row.state === through)?.value ?? Infinity;
  const name = puzzle.names[state];
  const shown = (/** @type {number} */ number) =>
    Number.isInteger(number) ? number : Number(number.toPrecision(12));
  const [end, link, moves, ways] = puzzle.isForward
    ? ["the start", "is one move on from", `to ${name} comes from`, `from the start to ${name}`]
    : ["a goal", "can move to", `from ${name} leads to`, `from ${name} to a goal`];
  if (value === undefined)
    return `${name} has no ${puzzle.measure} in your table, and every state needs one, even if it is inf`;
  if (puzzle.goals.includes(state)) return `${name} is ${end}, so it is 0`;
  if (!isLow)
    return `${name} ${link} ${puzzle.names[through]}, which you gave ${shown(onward)}, so ${name} is at most ${shown(allowed)}`;
  if (!puzzle.moves[state].length)
    return `${name} has ${puzzle.isForward ? "no move into it" : "no moves"}, so it is inf`;
  if (puzzle.isByCost)
    return `${name} cannot be ${shown(value)}: by your numbers, no way ${ways} adds up to that`;
  if (value === 0) return `${name} is not ${end}, and only ${end} is 0`;
  return `${name} cannot be ${shown(value)}: no move ${moves} a state that you gave ${shown(value - 1)}`;
}
