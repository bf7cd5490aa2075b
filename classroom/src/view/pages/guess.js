// Predict: the reader picks states, in the drawing or in the table, and the picks are marked.
/* exported guessing */
/**
 * @typedef {{node: number, is_right: boolean, reason: string}} Choice
 * @typedef {{text: string, choices: Choice[], otherwise: string}} Question
 */

/** @param {HTMLElement} panel @param {SVGSVGElement} svg */
function guessing(panel, svg) {
  const parts = [...panel.querySelectorAll("[data-look^=n]")];
  const nodeOf = (/** @type {Element} */ part) => Number(part.getAttribute("data-look")?.slice(1));
  const partsOf = (/** @type {number} */ node) => parts.filter((part) => nodeOf(part) === node);
  /** @type {Set<number>} */
  const picked = new Set();
  /** @type {?Question} */
  let question = null;

  for (const part of parts) {
    part.addEventListener("click", () => {
      if (!question) return;
      const node = nodeOf(part);
      if (!picked.delete(node)) picked.add(node);
      for (const twin of partsOf(node)) twin.setAttribute("aria-pressed", String(picked.has(node)));
    });
  }

  /** @param {?Question} asked */
  function begin(asked) {
    question = asked;
    picked.clear();
    const attributes = { tabindex: "0", role: "button", "aria-pressed": "false" };
    for (const part of parts) {
      part.removeAttribute("data-mark");
      for (const [name, value] of Object.entries(attributes)) {
        if (asked) part.setAttribute(name, value);
        else part.removeAttribute(name);
      }
    }
    svg.setAttribute("role", asked || svg.querySelector("[role=table]") ? "group" : "img");
  }

  /** @param {number} node @param {"wrong" | "missed"} how */
  function mark(node, how) {
    for (const part of partsOf(node)) part.setAttribute("data-mark", how);
  }

  /** Ends the question. If it `isMarked`, marks every mistake and says what they are. @param {boolean} isMarked */
  function end(isMarked) {
    const [asked, answer] = [question, new Set(picked)];
    begin(null);
    if (!asked || !isMarked) return "";
    const right = asked.choices.filter((choice) => choice.is_right).map((choice) => choice.node);
    const missed = right.filter((node) => !answer.has(node));
    const wrong = [...answer].filter((node) => !right.includes(node));
    const faults = [...new Set([...wrong, ...missed])].map((node) => {
      mark(node, answer.has(node) ? "wrong" : "missed");
      const name = partsOf(node)[0].querySelector("title")?.textContent;
      const reason = asked.choices.find((choice) => choice.node === node)?.reason;
      return `\u2068${name}\u2069 ${reason ?? asked.otherwise}.`;
    });
    return faults.length ? `Not quite: ${faults.join(" ")} ` : "Right. ";
  }

  return { begin, end, mark, hasPicked: () => picked.size > 0 };
}
