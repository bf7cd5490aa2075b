// One recording on the screen: its drawing, its code and its notes.
/* global guessing, make, svgOf, drawing, faceOf, worded, LEAST_SCALE */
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

/** The state in hand and those that wait, as boards where they have them. @param {Recording} recording */
function lineUp({ faces, list, is_by_value }) {
  const element = make("div", "line-up");
  element.hidden = !list;
  const boards = faces.filter((face) => face.is_board);
  const tallest = Math.max(0, ...boards.map((face) => face.size[1] + 4));

  /** @param {Pick<Step, "in_hand" | "waiting" | "numbers" | "waiting_count">} step @param {Record<string, string>} looks */
  function show(step, looks) {
    /** @param {number} node @param {string} look @param {string} [number] */
    const entry = (node, look, number) => {
      const face = faces[node];
      const chip = make("span", look, face.is_board ? faceOf(face) : make("bdi", "", face.label));
      if (is_by_value || number) chip.append(`: ${number ?? looks[`v${node}`]}`);
      chip.title = face.name;
      return chip;
    };
    const inHand = step.in_hand === null ? [] : [entry(step.in_hand, "in-hand")];
    const first = step.waiting.slice(0, 40);
    const waiting = first.map((node, place) => entry(node, "waiting", step.numbers?.[place]));
    const count = step.waiting_count > 4 ? ` of ${step.waiting_count}` : "";
    element.replaceChildren(
      ...(inHand.length ? [make("b", "", "in hand:"), ...inHand] : []),
      make("b", "", `${list}${count}:`),
      ...(waiting.length ? waiting : ["empty"]),
    );
  }

  /** @param {number} room */
  function fit(room) {
    const scale = Math.min(Math.max(LEAST_SCALE, room / 1000), room / 4 / tallest);
    element.style.setProperty("--scale", String(scale));
    element.style.minHeight = `max(1.7em, ${tallest * scale + 10}px)`;
  }
  return { element, show, fit };
}

/** @param {Recording} recording */
function tableOf({ table, faces }) {
  const element = make(
    "div",
    "table",
    make("b", "", table.length > 12 ? `table of ${table.length}:` : "table:"),
  );
  element.hidden = table.length === 0;
  for (const node of table) {
    const value = make("span", "");
    const entry = make("span", "", make("bdi", "", faces[node].label), ": ", value);
    [entry.dataset.look, value.dataset.text] = [`n${node}`, `v${node}`];
    entry.title = faces[node].name;
    element.append(entry);
  }
  return element;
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

/** @param {Recording} recording @param {HTMLImageElement} image */
function panel(recording, image) {
  const svg = drawing(image);
  const legend = legendOf(svg);
  const { width, height } = svg.viewBox.baseVal;
  // With no names to read, it is better small and whole.
  const leastScale = svg.querySelector(".nameless") ? 0.2 : LEAST_SCALE;
  const stage = make("div", "stage", svg);
  const frame = make("div", "frame", stage, make("span", "more", "scroll for more"));
  const code = make("div", "code", ...recording.code.map((line) => make("div", "", line)));
  const [sentence, queue, table] = [make("p", "sentence"), lineUp(recording), tableOf(recording)];
  sentence.setAttribute("aria-live", "polite");
  /** @param {Step} step @param {string} remark */
  function told(step, remark) {
    const why = step.is_wrong ? [make("span", "why", ...worded(`Wrong: ${recording.why}`))] : [];
    return [make("b", "", ...worded(remark)), ...worded(step.sentence), ...why];
  }
  // Unseen, the longest sentences hold the room open, so that nothing jumps between steps.
  const length = (/** @type {Step} */ step) => (step.is_wrong ? 1e9 : step.sentence.length);
  const longest = [...recording.steps]
    .sort((one, other) => length(other) - length(one))
    .slice(0, 8);
  const words = make(
    "div",
    "words",
    sentence,
    ...longest.map((step) => make("p", "longest", ...told(step, ""))),
  );
  const notes = make("div", "notes", legend, words, queue.element, table);
  const element = make("div", "panel", make("b", "name", recording.title), frame, notes, code);

  code.hidden = recording.code.length === 0;
  const guess = guessing(element, svg);

  function followHand() {
    follow(
      code,
      [...code.querySelectorAll(".lit")].find((_, at, all) => at === all.length >> 1) ?? null,
    );
    code.scrollLeft = 0;
    for (const box of [stage, table]) {
      follow(
        box,
        box.querySelector("[data-mark]") ??
          box.querySelector(".in-hand") ??
          box.querySelector(".waiting"),
      );
    }
  }

  /** Paints the frame that follows step `at`, with any `more` changes. @param {number} at @param {string[][]} more */
  function paint(at, more) {
    const changes = recording.steps.slice(0, at + 1).flatMap((step) => step.changes);
    const looks = Object.fromEntries([...changes, ...more]);
    for (const part of element.querySelectorAll("[data-text]")) {
      part.textContent = looks[part.getAttribute("data-text") ?? ""];
    }
    for (const part of element.querySelectorAll("[data-look]")) {
      part.setAttribute("class", looks[part.getAttribute("data-look") ?? ""]);
      if (part.matches(".finds, .skipped")) part.parentNode?.append(part);
    }
    followHand();
    return looks;
  }

  /** Shows step `at`. If it was asked about, and `isMarked`, the answer is marked. @param {number} at */
  function show(at, isMarked = false) {
    const step = recording.steps[Math.min(at, recording.steps.length - 1)];
    [...code.children].forEach((line, at) => line.classList.toggle("lit", step.lines.includes(at)));
    sentence.replaceChildren(...told(step, guess.end(isMarked)));
    if (step.wrong_node !== null) guess.mark(step.wrong_node, "wrong");
    queue.show(step, paint(at, []));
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
    guess.begin(question);
    for (const line of code.children) line.classList.remove("lit");
    queue.show({ in_hand, waiting, numbers, waiting_count: waiting.length }, paint(at - 1, asking));
    sentence.replaceChildren(make("b", "", ...worded(question.text)));
    return true;
  }

  /**
   * Makes the drawing as large as it can be within `most` pixels of height. If that is too small
   * to read, it scrolls. Returns the scale at which it would be whole.
   * @param {number} most
   */
  function fitStage(most) {
    const whole = Math.min(stage.offsetWidth / width, most / height);
    const scale = Math.max(leastScale, Math.min(whole, Math.max(1.5, innerWidth / 560)));
    Object.assign(svg.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    Object.assign(stage.style, { height: "", maxHeight: `${most}px` });
    svg.style.setProperty("--scale", String(scale));
    frame.classList.toggle("scrolls", whole < leastScale);
    return whole;
  }

  return {
    element,
    stage,
    code,
    table,
    show,
    ask,
    hasPicked: guess.hasPicked,
    followHand,
    fitStage,
    fitQueue: queue.fit,
  };
}
