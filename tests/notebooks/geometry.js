/* exported faults, smallestType */
/**
 * What is wrong with a picture, as the browser lays it out with real fonts.
 * @param {SVGSVGElement} svg
 */
function faults(svg) {
  const found = [];
  const frame = svg.getBoundingClientRect();
  const boxes = (selector) =>
    [...svg.querySelectorAll(selector)].map((part) => [part, part.getBoundingClientRect()]);
  const within = (x, y, box, inset) =>
    box.left + inset < x && x < box.right - inset && box.top + inset < y && y < box.bottom - inset;
  // A line of text is a little taller than its letters.
  const overlap = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;

  const [labels, nodes] = [
    boxes("text").filter(([label]) => label.textContent.trim()),
    boxes("rect.node"),
  ];
  labels.forEach(([label, box], index) => {
    const name = label.firstChild.textContent.trim();
    if (!within(box.left, box.top, frame, 0) || !within(box.right, box.bottom, frame, 0))
      found.push(`${name} leaves the frame`);
    if (labels.slice(0, index).some(([, other]) => overlap(box, other)))
      found.push(`${name} overlaps a label`);
    if (
      nodes.some(
        ([, node]) => overlap(box, node) && (box.left < node.left || box.right > node.right),
      )
    )
      found.push(`${name} spills`);
  });

  const arrows = [...svg.querySelectorAll("[data-look^=a] .edge")];
  const isMatrix = /^(Floyd-Warshall|Heat map)/.test(svg.querySelector("title")?.textContent);
  if (!isMatrix && svg.querySelectorAll("[data-look^=n]").length > 1 && arrows.length === 0)
    found.push("no edge is drawn");
  for (const path of arrows) {
    const [length, toScreen] = [path.getTotalLength(), path.getScreenCTM()];
    if (length === 0) found.push("an edge is empty");
    for (let along = 0; along < length; along += 12) {
      const { x, y } = path.getPointAtLength(along).matrixTransform(toScreen);
      if (nodes.some(([, node]) => within(x, y, node, 3)))
        found.push(`an edge crosses a node at ${x}, ${y}`);
    }
  }
  return found;
}

/** The smallest type in any picture on the screen that has names, in pixels. */
function smallestType() {
  const sizes = [...document.querySelectorAll(".homefun-picture img, .homefun .stage svg")]
    .filter((one) => one.checkVisibility() && !one.querySelector(".nameless"))
    .map((picture) => {
      const source = picture.src ? atob(picture.src.split(",")[1]) : picture.outerHTML;
      const [width, height] = source.match(/viewBox="\d+ 0 (\d+) (\d+)"/).slice(1);
      const box = picture.getBoundingClientRect();
      const types = [...source.matchAll(/font-size="([\d.]+)"/g)].map(([, size]) => Number(size));
      return Math.min(...types) * Math.min(box.width / width, box.height / height);
    });
  return Math.min(...sizes);
}
