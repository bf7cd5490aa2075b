// What step-throughs and games are built from.
/* global safely */
/* exported make, button, svgOf, drawing, faceOf, worded, keepFocus, roomFor, whenResized, LEAST_SCALE */
/** @typedef {{name: string, label: string, is_board: boolean, size: number[], svg: string}} Face */

/** At this scale, the type in a drawing is 11 pixels. */
const LEAST_SCALE = 0.556;

/** @param {string} tag @param {string} classes @param {(Node | string)[]} children */
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} act */
function button(label, act) {
  const element = document.createElement("button");
  element.append(label);
  element.addEventListener("click", () => safely(element, act));
  return element;
}

/** @param {string} markup */
function svgOf(markup) {
  const holder = make("div", "");
  holder.innerHTML = markup;
  return /** @type {SVGSVGElement} */ (holder.firstElementChild);
}

/**
 * A script cannot reach inside an image, so make the same drawing again.
 * @param {HTMLImageElement} image
 */
function drawing(image) {
  const bytes = Uint8Array.from(atob(image.src.split(",")[1]), (letter) => letter.charCodeAt(0));
  return svgOf(new TextDecoder().decode(bytes));
}

/**
 * A state's board, at the size that `--scale` gives it. Its colours come from a `drawing`.
 * @param {Face} face
 */
function faceOf({ name, size: [width, height], svg }) {
  const face = svgOf(`<svg class="hf" viewBox="-2 -2 ${width + 4} ${height + 4}">${svg}</svg>`);
  face.style.width = `calc(${width + 4}px * var(--scale))`;
  const holder = make("span", "face", face);
  holder.title = name;
  holder.setAttribute("role", "img");
  return holder;
}

/**
 * The parts of a sentence. Each name in it is between two marks, and is kept in one piece.
 * @param {string} sentence
 */
function worded(sentence) {
  const parts = sentence.split(/[\u2068\u2069]/);
  return parts.map((part, index) => (index % 2 ? make("bdi", "", part) : part));
}

/**
 * Keys need the focus, which is lost if `change` removes or disables the button that has it.
 * @param {HTMLElement} live
 * @param {() => void} change
 */
function keepFocus(live, change) {
  const hadFocus = live.contains(document.activeElement);
  change();
  const isLost = hadFocus && !document.activeElement?.matches(":enabled, .stage");
  if (isLost) live.focus({ preventScroll: true });
}

/**
 * How tall `live` may be: what its page or slide leaves over, or most of a notebook's window.
 * @param {HTMLElement} live
 */
function roomFor(live) {
  const whole = live.closest(".homefun-page, .reveal section");
  if (!whole) return 0.92 * (live.closest(".jp-Notebook")?.clientHeight ?? innerHeight);
  return innerHeight - (whole.scrollHeight - live.offsetHeight) - 24;
}

/** @param {HTMLElement} live @param {() => void} fit */
function whenResized(live, fit) {
  const fitSoon = () => requestAnimationFrame(() => live.offsetWidth && safely(live, fit));
  const observer = new ResizeObserver(fitSoon);
  observer.observe(live.closest(".reveal section") ?? live);
  window.addEventListener("resize", fitSoon);
  if (live.offsetWidth) fit();
}
