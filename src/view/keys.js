// A presenter's clicker sends Page Up and Page Down, or else arrows.
document.addEventListener("keydown", (press) => {
  if (press.altKey || press.ctrlKey || press.metaKey) return;
  const pace = press.shiftKey ? "layer" : "step";
  const [back, next] = [`back ${pace}`, `next ${pace}`];
  const go = {
    ArrowLeft: back, ArrowUp: back, PageUp: back,
    ArrowRight: next, ArrowDown: next, PageDown: next,
    Home: "first", End: "last",
  }[press.key];
  const button = document.querySelector(`[data-go="${go}"]`);
  if (button instanceof HTMLElement) {
    press.preventDefault();
    button.click();
  }
});
