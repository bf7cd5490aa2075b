/* exported faultsAtAnyStep */
/** Goes through the page's step-through, and says what was hidden or moved. */
function faultsAtAnyStep() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const recordings = JSON.parse(document.querySelector(".homefun script").textContent);
  const [slider, found] = [document.querySelector("[type=range]"), []];
  const places = () =>
    JSON.stringify(all(".buttons button, .stage").map((part) => part.getBoundingClientRect()));
  const isShown = (part) => part.offsetHeight > 0;
  function isClipped(part) {
    const box = part.getBoundingClientRect();
    for (let outer = part.parentElement; outer; outer = outer.parentElement) {
      const { top, bottom, right } = outer.getBoundingClientRect();
      const leaves = box.top < top - 1 || box.bottom > bottom + 1 || box.right > right + 1;
      if (leaves && window.getComputedStyle(outer).overflow !== "visible") return true;
    }
    const isProjector = innerWidth >= 1280;
    return box.right > innerWidth || (isProjector && box.bottom > innerHeight);
  }
  const counted = (list, entries) =>
    all(entries, list).filter(isShown).length +
    Number(all(".rest", list).find(isShown)?.textContent.match(/\d+/)[0] ?? 0);

  const first = places();
  for (let at = 0; at <= Number(slider.max); at++) {
    slider.value = at;
    slider.dispatchEvent(new Event("input"));
    const fault = (what) => found.push(`step ${at}: ${what}`);
    if (places() !== first) fault("the buttons or the drawing moved");
    for (const [place, panel] of all(".panel").entries()) {
      const { steps, code, table } = recordings[place];
      const step = steps[Math.min(at, steps.length - 1)];
      const [stage, queue, values, lines] = [".stage", ".line-up", ".table", ".code"].map((part) =>
        panel.querySelector(part),
      );
      for (const part of all(".sentence, .code div, .line-up div > *, .table > *", panel))
        if (isShown(part) && isClipped(part)) fault(`"${part.textContent}" is clipped`);
      if (all(".lit", panel).filter(isShown).length < step.lines.length) fault("a line is cut");
      if (counted(lines, "div") !== code.length) fault("the code is miscounted");
      if (counted(queue, ".waiting") !== step.waiting_count) fault("the queue is miscounted");
      if (step.waiting_count && !all(".waiting", queue).some(isShown)) fault("no queue is shown");
      if (isShown(values) && counted(values, "[data-look]") !== table.length)
        fault("the table is miscounted");
      const isWhole = stage.scrollHeight <= stage.offsetHeight + 1;
      if (!isWhole && stage.offsetHeight < 200) fault("the drawing is a slit");
    }
  }
  const press = (name) =>
    all("button")
      .find((one) => one.textContent.includes(name))
      .click();
  const drawings = () => all(".stage").map((stage) => stage.getBoundingClientRect().top)[0];
  const top = drawings();
  for (const name of ["Start", "Predict", "Next", "Next"]) {
    press(name);
    if (drawings() !== top) found.push(`${name} moves the drawing`);
  }
  return found.slice(0, 5);
}
