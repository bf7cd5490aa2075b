/* global make, button, drawing */
/* exported start */
/**
 * @typedef {{node: number, is_right: boolean, reason: string}} Choice
 * @typedef {{text: string, choices: Choice[], otherwise: string}} Question
 * @typedef {{sentence: string, lines: number[], waiting: string[], changes: string[][], ends_layer: boolean, question: ?Question}} Step
 * @typedef {{title: string, code: string[], list: string, table: [number, string][], steps: Step[]}} Recording
 */

/** One recording on the screen. @param {Recording} recording @param {HTMLImageElement} image */
function panel(recording, image) {
  const svg = drawing(image);
  const stage = make("div", "stage", svg);
  const code = make("div", "code", ...recording.code.map((line) => make("div", "", line)));
  const [sentence, waiting, table] = [make("p", "sentence"), make("div", "row"), make("div", "row table")];
  sentence.setAttribute("aria-live", "polite");
  if (recording.table.length) table.append(make("b", "", "table: "));
  for (const [node, name] of recording.table) {
    const value = make("span", "");
    const entry = make("span", "", make("bdi", "", name), ": ", value);
    [entry.dataset.look, value.dataset.text] = [`n${node}`, `v${node}`];
    table.append(entry, " ");
  }
  const element = make("div", "panel", make("b", "name", recording.title), stage, code, make("div", "notes", sentence, waiting, table));
  const { width, height } = svg.viewBox.baseVal;
  element.classList.toggle("wide", width > 2.4 * height);
  stage.style.setProperty("--least", svg.style.minWidth);
  svg.style.maxWidth = `${1.5 * width}px`;

  const nodes = [...svg.querySelectorAll("[data-look^=n]")];
  const picked = new Set();
  let isAsking = false;
  nodes.forEach((node, index) => node.addEventListener("click", () => {
    if (!isAsking) return;
    if (!picked.delete(index)) picked.add(index);
    node.setAttribute("aria-pressed", String(picked.has(index)));
  }));

  /** @param {boolean} asks */
  function setAsking(asks) {
    isAsking = asks;
    picked.clear();
    for (const node of nodes) {
      for (const [name, value] of [["tabindex", "0"], ["role", "button"], ["aria-pressed", "false"]]) {
        if (asks) node.setAttribute(name, value);
        else node.removeAttribute(name);
      }
    }
    svg.setAttribute("role", asks ? "group" : "img");
  }

  /** @param {number} at @param {string} remark */
  function show(at, remark) {
    const steps = recording.steps.slice(0, at + 1);
    const step = steps[steps.length - 1];
    const looks = Object.fromEntries(steps.flatMap(({ changes }) => changes));
    for (const part of element.querySelectorAll("[data-text]")) part.textContent = looks[part.getAttribute("data-text") ?? ""];
    for (const part of element.querySelectorAll("[data-look]")) {
      const look = looks[part.getAttribute("data-look") ?? ""];
      part.setAttribute("class", look);
      if (look === "finds" || look === "skipped") part.parentNode?.append(part);
    }
    [...code.children].forEach((line, index) => line.classList.toggle("lit", step.lines.includes(index)));
    sentence.replaceChildren(make("b", "", remark), step.sentence);
    const items = step.waiting.flatMap((name) => [make("span", "waiting", name), " "]);
    if (recording.list) waiting.replaceChildren(make("b", "", `${recording.list}: `), ...(items.length ? items : ["empty"]));
    setAsking(false);
    const inHand = svg.querySelector(".in-hand, .waiting")?.getBoundingClientRect();
    const box = stage.getBoundingClientRect();
    if (inHand) stage.scrollBy(inHand.x - box.x - box.width / 2, inHand.y - box.y - box.height / 2);
  }

  /** Whether step `at` has a question, which is now asked. @param {number} at */
  function ask(at) {
    const question = recording.steps[at]?.question;
    if (!question) return false;
    sentence.replaceChildren(make("b", "", `${question.text}, if any. Then go on.`));
    setAsking(true);
    return true;
  }

  /** What was wrong with the answer, and why. @param {number} at */
  function mark(at) {
    const question = recording.steps[at]?.question;
    if (!question || !isAsking) return "";
    const faults = nodes.flatMap((node, index) => {
      const choice = question.choices.find((choice) => choice.node === index);
      if (picked.has(index) === Boolean(choice?.is_right)) return [];
      return [`\u2068${node.querySelector("title")?.textContent}\u2069 ${choice?.reason ?? question.otherwise}`];
    });
    return faults.length ? `Not quite: ${faults.slice(0, 3).join("; ")}. ` : "Right. ";
  }

  return { element, show, ask, mark };
}

/** @param {HTMLElement} live @param {Recording[]} recordings @param {HTMLImageElement[]} images */
function start(live, recordings, images) {
  const panels = recordings.map((recording, index) => panel(recording, images[index]));
  const last = Math.max(...recordings.map(({ steps }) => steps.length)) - 1;
  const layerEnds = recordings[0].steps.flatMap((step, index) => (step.ends_layer ? [index] : []));
  let [at, isAsking, predicts] = [0, false, false];

  /** Whether that changed anything. @param {number} step */
  function go(step, remarks = [""]) {
    if (step < 0 || step > last || (step === at && !isAsking)) return false;
    [at, isAsking] = [step, false];
    render(remarks);
    return true;
  }
  function next() {
    if (isAsking || !predicts) return go(at + 1, panels.map(({ mark }) => mark(at + 1)));
    isAsking = panels.filter(({ ask }) => ask(at + 1)).length > 0;
    backwards[1].disabled = at === 0 && !isAsking;
    return isAsking || go(at + 1);
  }
  const back = () => go(isAsking ? at : at - 1);
  const nextLayer = () => go(layerEnds.find((end) => end > at) ?? last);
  const backLayer = () => go(layerEnds.filter((end) => end < at).pop() ?? 0);

  const backwards = [button("Start", () => go(0)), button("‹ Back", back), button("« Layer", backLayer)];
  const forwards = [button("Layer »", nextLayer), button("Next ›", next), button("End", () => go(last))];
  forwards[1].className = "main";
  backwards[2].hidden = forwards[0].hidden = layerEnds.length === 0 || panels.length > 1;
  const predict = button("Predict", () => {
    predicts = !predicts;
    predict.setAttribute("aria-pressed", String(predicts));
    if (predicts) next();
    else go(at);
  });
  predict.hidden = !recordings.some(({ steps }) => steps.some((step) => step.question));
  const caption = make("span", "caption");

  /** @param {string[]} remarks */
  function render(remarks) {
    panels.forEach(({ show }, index) => show(at, remarks[index] ?? ""));
    caption.textContent = at === 0 ? "Start" : at === last ? "End" : `Step ${at} of ${last - 1}`;
    const hadFocus = live.contains(document.activeElement);
    for (const one of backwards) one.disabled = at === 0;
    for (const one of forwards) one.disabled = at === last;
    if (hadFocus && !document.activeElement?.matches("button:enabled")) live.focus({ preventScroll: true });
  }

  live.classList.toggle("several", panels.length > 1);
  const controls = make("div", "buttons", backwards[0], backwards[2], backwards[1], forwards[1], forwards[0], forwards[2], predict, caption);
  live.append(controls, make("div", "panels", ...panels.map(({ element }) => element)));
  render([]);
  requestAnimationFrame(() => render([]));

  return (/** @type {KeyboardEvent} */ press) => {
    const focused = document.activeElement;
    if ([" ", "Enter"].includes(press.key) && !press.shiftKey && focused?.matches("g[role=button]")) {
      focused.dispatchEvent(new Event("click"));
      return true;
    }
    let isUsed = false;
    if (["PageDown", "ArrowRight", "ArrowDown"].includes(press.key)) isUsed = press.shiftKey ? nextLayer() : next();
    if (["PageUp", "ArrowLeft", "ArrowUp"].includes(press.key)) isUsed = press.shiftKey ? backLayer() : back();
    if (press.key === "Home" || press.key === "End") isUsed = go(press.key === "Home" ? 0 : last);
    if (isUsed && !live.closest(".reveal")) live.scrollIntoView({ block: "nearest" });
    return isUsed;
  };
}
