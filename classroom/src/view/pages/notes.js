// What is said of a step, beside its drawing. There is one rule: the reason and the sentence are
// whole, and so are the lines that ran. The table gives way first, and then the queue.
/* global make, faceOf, worded, LEAST_SCALE */
/* exported notesOf, codeOf, heightOf */

/** More entries than this are only counted. */
const MOST_SHOWN = 60;

/** Rounded up, since half a pixel more would move all that is below. @param {Element} part */
const heightOf = (part) => Math.ceil(part.getBoundingClientRect().height - 0.01);

/**
 * Shows as many of `parts` as fit, from the first, but `least` in any case. `more` counts the rest.
 * @param {Element[]} parts @param {number} least @param {HTMLElement} more @param {() => boolean} fits
 */
function giveWay(parts, least, more, fits, total = parts.length) {
  /** @param {number} count */
  function keep(count) {
    parts.forEach((part, place) => part.toggleAttribute("data-cut", place >= count));
    more.hidden = count === total;
    more.textContent = `… ${total - count} more`;
    return fits();
  }
  let [enough, tooMany] = [Math.min(least, parts.length), Math.min(parts.length, MOST_SHOWN)];
  if (keep(tooMany) || !keep(enough)) return;
  while (tooMany - enough > 1) {
    const middle = (enough + tooMany) >> 1;
    if (keep(middle)) enough = middle;
    else tooMany = middle;
  }
  keep(enough);
}

/** `parts`, with those first that are nearest to one of `places`. @param {Element[]} parts @param {number[]} places */
function around(parts, places) {
  const away = parts.map((_, at) => Math.min(1e9, ...places.map((place) => Math.abs(place - at))));
  return [...parts.keys()].sort((a, b) => away[a] - away[b]).map((at) => parts[at]);
}

/** @param {Recording} recording */
function codeOf(recording) {
  const [lines, more] = [recording.code.map((line) => make("div", "", line)), make("i", "rest")];
  const element = make("div", "code", ...lines, more);
  element.hidden = lines.length === 0;
  /** @param {number[]} lit @param {number} room */
  function show(lit, room) {
    lines.forEach((line, at) => line.classList.toggle("lit", lit.includes(at)));
    giveWay(around(lines, lit), lit.length, more, () => heightOf(element) <= room);
  }
  return { element, show };
}

/** The state in hand and those that wait, as boards where they have them. @param {Recording} recording */
function lineUp({ faces, list, is_by_value }) {
  const element = make("div", "line-up");
  element.hidden = !list;

  /** @param {Step} step @param {Record<string, string>} looks @param {() => boolean} fits */
  function show(step, looks, fits) {
    /** @param {number} node @param {string} look @param {string} [number] */
    const entry = (node, look, number) => {
      const face = faces[node];
      const chip = make("span", look, face.is_board ? faceOf(face) : make("bdi", "", face.label));
      if (is_by_value || number) chip.append(`: ${number ?? looks[`v${node}`] ?? "?"}`);
      chip.title = face.name;
      return chip;
    };
    const first = step.waiting.slice(0, MOST_SHOWN);
    const waiting = first.map((node, place) => entry(node, "waiting", step.numbers?.[place]));
    const [entries, more] = [waiting.length ? waiting : ["empty"], make("i", "rest")];
    element.replaceChildren(make("div", "", make("b", "", `${list}:`), ...entries, more));
    if (step.in_hand !== null)
      element.prepend(make("div", "", make("b", "", "in hand:"), entry(step.in_hand, "in-hand")));
    giveWay(waiting, 1, more, fits, step.waiting_count);
  }

  const tallest = Math.max(0, ...faces.map((face) => (face.is_board ? face.size[1] + 4 : 0)));
  /** A row of boards takes at most a fifth of the `room`. @param {number} room */
  function scaleTo(room) {
    const scale = Math.min(Math.max(LEAST_SCALE, room / 1000), room / 5 / tallest);
    element.style.setProperty("--scale", String(scale));
  }
  return { element, show, scaleTo };
}

/** @param {Recording} recording */
function tableOf({ table, faces }) {
  const entries = table.map((node) => {
    const value = make("span", "", "?");
    const entry = make("span", "", make("bdi", "", faces[node].label), ": ", value);
    [entry.dataset.look, value.dataset.text] = [`n${node}`, `v${node}`];
    entry.title = faces[node].name;
    return entry;
  });
  const [label, more] = [make("b", "", "table:"), make("i", "rest")];
  const element = make("div", "table", label, ...entries, more);
  element.hidden = table.length === 0;
  /** @param {?number} node The one to keep in view. @param {() => boolean} fits */
  function show(node, fits) {
    giveWay(around(entries, [table.indexOf(node ?? -1)]), 0, more, fits);
  }
  return { element, show };
}

/** @param {Recording} recording @param {HTMLElement} legend */
function notesOf(recording, legend) {
  const [sentence, queue, table] = [make("p", "sentence"), lineUp(recording), tableOf(recording)];
  const element = make("div", "notes", legend, sentence, queue.element, table.element);

  /**
   * Fills `room`, or more if the words need it, or if the queue does and is within `queueRoom`.
   * @param {Step} step @param {string} remark @param {Record<string, string>} looks @param {number} room
   */
  function show(step, remark, looks, room, queueRoom = 0) {
    const why = step.is_wrong ? [make("span", "why", ...worded(`Wrong: ${recording.why}`))] : [];
    sentence.replaceChildren(...why, make("b", "", ...worded(remark)), ...worded(step.sentence));
    const fits = () => heightOf(element) <= room;
    table.show(null, () => false);
    queue.show(step, looks, () => fits() || queue.element.offsetHeight <= queueRoom);
    if (fits()) table.show(step.wrong_node ?? step.in_hand, fits);
  }
  return { element, sentence, show, scaleQueue: queue.scaleTo };
}
