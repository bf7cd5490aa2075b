// One recording on the screen: its drawing, its code and its notes.
/* global guessing, notesOf, codeOf, heightOf, make, svgOf, drawing, LEAST_SCALE */
/* exported panel */
/**
 * @typedef {object} Step
 * @property {string} sentence
 * @property {number[]} lines
 * @property {number[]} waiting
 * @property {string[]} [numbers]
 * @property {number} waiting_count
 * @property {boolean} is_wrong
 * @property {?number} wrong_node
 * @property {?number} in_hand
 * @property {string[][]} changes
 * @property {string[][]} asking
 * @property {boolean} ends_layer
 * @property {?Question} question
 * @typedef {object} Recording
 * @property {string} title
 * @property {string[]} code
 * @property {string} list
 * @property {boolean} is_by_value
 * @property {Face[]} faces
 * @property {number[]} table
 * @property {?string} why
 * @property {Step[]} steps
 */

/** Scrolls `box`, and nothing else, to centre `part`. @param {Element} box @param {?Element} part */
function follow(box, part) {
  if (!part) return;
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  const across = inner.x + inner.width / 2 - (outer.x + outer.width / 2);
  const down = inner.y + inner.height / 2 - (outer.y + outer.height / 2);
  box.scrollTo(box.scrollLeft + across, box.scrollTop + down);
}

/**
 * Takes the legend out of a drawing, so that it neither scrolls away nor grows with the graph.
 * @param {SVGSVGElement} svg
 */
function legendOf(svg) {
  const legend = make("div", "key");
  for (const entry of svg.querySelectorAll(".legend > g")) {
    const sample = svgOf(`<svg class="hf" viewBox="0 -12 46 24"></svg>`);
    sample.append(...entry.querySelectorAll("g"));
    const samples = sample.childElementCount ? [sample] : [];
    legend.append(make("span", "", ...samples, entry.textContent ?? ""));
    entry.remove();
  }
  const box = svg.querySelector("[data-box]")?.getAttribute("data-box");
  if (box) svg.setAttribute("viewBox", box);
  return legend;
}

/** The steps that are likely to need the most room. @param {Recording} recording */
function fullestSteps({ steps, faces }) {
  /** @param {Step} step */
  const queued = ({ waiting }) => waiting.reduce((sum, at) => sum + faces[at].label.length + 4, 0);
  /** @param {(step: Step) => number} size @param {number} count */
  const most = (size, count) => [...steps].sort((a, b) => size(b) - size(a)).slice(0, count);
  return new Set([
    ...steps.filter((step) => step.is_wrong),
    ...most((step) => step.sentence.length, 16),
    ...most((step) => step.sentence.length + queued(step), 8),
    ...most((step) => step.lines.length, 2),
  ]);
}

/** @param {Recording} recording @param {HTMLImageElement} image */
function panel(recording, image) {
  const svg = drawing(image);
  const [notes, code] = [notesOf(recording, legendOf(svg)), codeOf(recording)];
  const { width, height } = svg.viewBox.baseVal;
  // With no names to read, it is better small and whole.
  const leastScale = svg.querySelector(".nameless") ? 0.2 : LEAST_SCALE;
  const stage = make("div", "stage", svg);
  const frame = make("div", "frame", stage, make("span", "more", "scroll for more"));
  const name = make("b", "name", recording.title);
  const element = make("div", "panel", name, frame, notes.element, code.element);
  const [guess, fullest] = [guessing(element, svg), fullestSteps(recording)];
  const rooms = { notes: 0, code: 0 };
  let showAgain = () => {};
  svg.querySelector(":scope > title")?.remove();
  // After a click in the drawing, the arrow keys still step. Only Tab gives them to it.
  stage.addEventListener("click", () => {
    if (document.activeElement === stage)
      /** @type {?HTMLElement} */ (stage.closest(".live"))?.focus({ preventScroll: true });
  });

  /** Paints the frame that follows step `at`, with any `more` changes. @param {number} at @param {string[][]} more */
  function paint(at, more) {
    const changes = recording.steps.slice(0, at + 1).flatMap((step) => step.changes);
    const looks = Object.fromEntries([...changes, ...more]);
    for (const part of element.querySelectorAll("[data-text]")) {
      const text = looks[part.getAttribute("data-text") ?? ""];
      if (part.textContent !== text) part.textContent = text;
    }
    for (const part of element.querySelectorAll("[data-look]")) {
      const look = looks[part.getAttribute("data-look") ?? ""];
      if (part.getAttribute("class") !== look) part.setAttribute("class", look);
      if (part.matches(".finds, .skipped")) part.parentNode?.append(part);
    }
    const isLast = at >= recording.steps.length - 1;
    const when = at === 0 ? "at its start" : isLast ? "at its end" : `after step ${at}`;
    svg.setAttribute("aria-label", `${recording.title}, ${when}.`);
    return looks;
  }

  /** @param {Step} step @param {string} remark @param {Record<string, string>} looks */
  function tell(step, remark, looks) {
    showAgain = () => {
      notes.show(step, remark, looks, rooms.notes);
      code.show(step.lines, rooms.code);
      const parts = ["[data-mark]", ".in-hand", ".waiting"].map((part) => svg.querySelector(part));
      follow(stage, parts.find(Boolean) ?? null);
    };
    showAgain();
  }

  /** Shows step `at`. If it was asked about, and `isMarked`, the answer is marked. @param {number} at */
  function show(at, isMarked = false) {
    const step = recording.steps[Math.min(at, recording.steps.length - 1)];
    const remark = guess.end(isMarked);
    if (step.wrong_node !== null) guess.mark(step.wrong_node, "wrong");
    tell(step, remark, paint(at, []));
  }

  /** Whether step `at` has a question, which is now asked. @param {number} at */
  function ask(at) {
    const question = recording.steps[at]?.question;
    if (!question) return false;
    const { in_hand, asking } = recording.steps[at];
    const before = recording.steps[at - 1];
    const stays = (/** @type {unknown} */ _, /** @type {number} */ place) =>
      place !== before.waiting.indexOf(in_hand ?? -1);
    const [waiting, numbers] = [before.waiting.filter(stays), before.numbers?.filter(stays)];
    const queue = { in_hand, waiting, numbers, waiting_count: waiting.length };
    const untold = { sentence: "", lines: [], is_wrong: false, wrong_node: null };
    guess.begin(question);
    tell({ ...before, ...queue, ...untold }, question.text, paint(at - 1, asking));
    return true;
  }

  /**
   * Keeps the height that the fullest step takes, given this much, so that nothing moves between
   * steps. The queue may claim `forQueue` in any case.
   * @param {number} forQueue @param {number} forNotes @param {number} forCode
   */
  function reserve(forQueue, forNotes, forCode) {
    notes.element.style.minHeight = code.element.style.minHeight = "";
    rooms.notes = rooms.code = 0;
    const looks = Object.fromEntries(recording.steps.flatMap((step) => step.changes));
    for (const step of fullest) {
      notes.show(step, "", looks, forNotes, forQueue);
      code.show(step.lines, forCode);
      rooms.notes = Math.max(rooms.notes, heightOf(notes.element));
      rooms.code = Math.max(rooms.code, heightOf(code.element));
    }
    notes.element.style.minHeight = `${rooms.notes}px`;
    code.element.style.minHeight = `${rooms.code}px`;
    showAgain();
  }

  /**
   * Makes the drawing as large as it can be within `most` pixels of height. If that is too small
   * to read, it scrolls. Returns the scale at which it would be whole.
   * @param {number} most @param {number} largest The greatest scale.
   */
  function fitStage(most, largest) {
    const whole = Math.min(stage.offsetWidth / width, most / height);
    const scale = Math.max(leastScale, Math.min(whole, largest));
    Object.assign(svg.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    Object.assign(stage.style, { height: "", maxHeight: `${most}px` });
    svg.style.setProperty("--scale", String(scale));
    frame.classList.toggle("scrolls", whole < leastScale);
    stage.tabIndex = whole < leastScale ? 0 : -1;
    showAgain();
    return whole;
  }

  const { hasPicked } = guess;
  return { element, stage, notes, rooms, show, ask, hasPicked, reserve, fitStage };
}
