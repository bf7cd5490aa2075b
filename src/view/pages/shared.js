/* exported make, button, drawing, begin */
/**
 * @param {string} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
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
  element.addEventListener("click", act);
  return element;
}

/** A script cannot reach inside an image, so make the same drawing again. @param {HTMLImageElement} image */
function drawing(image) {
  const bytes = Uint8Array.from(atob(image.src.split(",")[1]), (letter) => letter.charCodeAt(0));
  const holder = make("div", "");
  holder.innerHTML = new TextDecoder().decode(bytes);
  const svg = /** @type {SVGSVGElement} */ (holder.firstElementChild);
  svg.style.cssText = image.style.cssText;
  return svg;
}

/**
 * Puts the live form in the still one's place. `build` returns what to do with a key, which says
 * whether it was of use.
 * @param {HTMLElement} image
 * @param {(live: HTMLElement, data: any, images: HTMLImageElement[]) => (press: KeyboardEvent) => boolean} build
 */
function begin(image, build) {
  const root = image.closest(".homefun");
  if (!root || root.querySelector(".live")) return;
  const live = make("div", "live");
  live.tabIndex = -1;
  live.dataset.lmSuppressShortcuts = "true";
  const use = build(live, JSON.parse(root.querySelector("script")?.textContent ?? ""), [...root.querySelectorAll("img")]);
  root.prepend(live);
  // Before JupyterLab and the slides, which have uses of their own for every key.
  window.addEventListener("keydown", (press) => {
    if (press.altKey || press.ctrlKey || press.metaKey || !live.isConnected) return;
    const pressesButton = [" ", "Enter"].includes(press.key) && !press.shiftKey && document.activeElement?.matches("button");
    if (pressesButton && live.contains(document.activeElement)) press.stopImmediatePropagation();
    else if (isMeantFor(live, press) && use(press)) {
      press.preventDefault();
      press.stopImmediatePropagation();
    }
  }, true);
}

/** A clicker's keys go to whatever is in view. Other keys need the focus. @param {HTMLElement} live @param {KeyboardEvent} press */
function isMeantFor(live, press) {
  if (live.closest(".homefun-page")) return true;
  const box = live.getBoundingClientRect();
  const inView = Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  const slide = live.closest(".reveal section");
  if (slide ? !slide.matches(".present > .present") : inView <= Math.min(box.height, innerHeight) / 2) return false;
  const isTyping = document.activeElement?.matches(":read-write");
  const isClicker = press.key.startsWith("Page") || (slide && !isTyping && ["ArrowLeft", "ArrowRight"].includes(press.key));
  return isClicker || live.contains(document.activeElement);
}
