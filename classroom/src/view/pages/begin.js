// From the still form to the live one, and its keys.
/* global make */
/* exported begin */
/** @typedef {(live: HTMLElement, data: any, images: HTMLImageElement[]) => (press: KeyboardEvent) => boolean} Build */

/**
 * Runs `act`. If that fails, the page goes back to its still form, and says why.
 * @param {Element} part Any part of the page.
 * @param {() => void} act
 */
function safely(part, act) {
  const root = part.closest(".homefun");
  try {
    act();
  } catch (error) {
    for (const outdated of root?.querySelectorAll(".live, .no-script") ?? []) outdated.remove();
    const notice = make(
      "p",
      "failed",
      `This page's script failed, so it has no buttons. Try loading it again. (${error})`,
    );
    notice.setAttribute("role", "alert");
    root?.prepend(notice);
  }
}

/**
 * Hides the still form, which shows the answers, and builds the live one once all of the page is here.
 * @param {HTMLElement} image
 * @param {Build} build Returns what to do with a key, which says whether it was of use.
 */
function begin(image, build) {
  const root = image.closest(".homefun");
  if (!root || root.querySelector(".live, .failed")) return;
  const live = make("div", "live", "Loading…");
  root.prepend(live);
  const finish = () => safely(root, () => comeAlive(root, live, build));
  // An image can load while the markup after it is still on its way.
  if (document.readyState === "loading")
    document.addEventListener("readystatechange", finish, { once: true });
  else finish();
}

/** @param {Element} root @param {HTMLElement} live @param {Build} build */
function comeAlive(root, live, build) {
  live.replaceChildren();
  live.tabIndex = -1;
  live.dataset.lmSuppressShortcuts = "true";
  const use = build(live, JSON.parse(root.querySelector("script")?.textContent ?? ""), [
    ...root.querySelectorAll("img"),
  ]);
  /** @param {KeyboardEvent} press */
  function hear(press) {
    if (press.altKey || press.ctrlKey || press.metaKey || !live.isConnected) return;
    const pressesButton =
      [" ", "Enter"].includes(press.key) &&
      !press.shiftKey &&
      document.activeElement?.matches("button");
    const usesArrows =
      press.key.startsWith("Arrow") && document.activeElement?.matches(".stage, input");
    if ((pressesButton || usesArrows) && live.contains(document.activeElement))
      press.stopImmediatePropagation();
    else if (isMeantFor(live, press) && use(press)) {
      press.preventDefault();
      press.stopImmediatePropagation();
    }
  }
  // Before JupyterLab and the slides, which have uses of their own for every key.
  window.addEventListener("keydown", (press) => safely(root, () => hear(press)), true);
}

/**
 * A clicker's keys go to whatever is in view. Other keys need the focus, except on a slide.
 * @param {HTMLElement} live @param {KeyboardEvent} press
 */
function isMeantFor(live, press) {
  if (live.closest(".homefun-page")) return true;
  const box = live.getBoundingClientRect();
  // A slide also holds the cells that it skips, unseen.
  if (box.height === 0) return false;
  const inView = Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  const slide = live.closest(".reveal section");
  if (
    slide ? !slide.matches(".present > .present") : inView <= Math.min(box.height, innerHeight) / 2
  )
    return false;
  const isTyping = document.activeElement?.matches(":read-write");
  const getsAllKeys = (slide && !isTyping) || live.contains(document.activeElement);
  return getsAllKeys || press.key.startsWith("Page");
}
