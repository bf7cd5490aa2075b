/* exported turn */
/**
 * Puts on the stage the frame that the clicked button asks for.
 * @param {HTMLElement} root
 * @param {Event} click
 */
function turn(root, click) {
  const go = /** @type {HTMLElement} */ (click.target).dataset.go;
  const stage = root.querySelector(".stage");
  if (!go || !stage) return;
  const frames = [...root.querySelectorAll("details > div")];
  const [way, pace = "step"] = go.split(" ");
  const now = Number(root.dataset.frame ?? 0);
  const stops = [...frames.keys()].filter((index) => frames[index].classList.contains(pace));
  const wanted = {
    first: 0,
    back: stops.filter((index) => index < now).pop(),
    next: stops.find((index) => index > now),
    last: frames.length - 1,
  }[way] ?? now;
  root.dataset.frame = String(wanted);
  stage.innerHTML = frames[wanted].innerHTML;
}
