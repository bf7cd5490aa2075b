/* exported faults */
/**
 * What is wrong with a picture, as the browser lays it out with real fonts.
 * @param {SVGSVGElement} svg
 */
function faults(svg) {
  const found = [];
  const frame = svg.getBoundingClientRect();
  const boxes = (selector) => [...svg.querySelectorAll(selector)].map((part) => [part, part.getBoundingClientRect()]);
  const within = (x, y, box, inset) =>
    box.left + inset < x && x < box.right - inset && box.top + inset < y && y < box.bottom - inset;
  // A line of text is a little taller than its letters.
  const overlap = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;

  const [labels, nodes] = [boxes("text"), boxes("rect.node")];
  labels.forEach(([label, box], index) => {
    const name = label.textContent.trim();
    if (!within(box.left, box.top, frame, 0) || !within(box.right, box.bottom, frame, 0)) found.push(`${name} leaves the frame`);
    if (labels.slice(0, index).some(([, other]) => overlap(box, other))) found.push(`${name} overlaps a label`);
    if (nodes.some(([, node]) => overlap(box, node) && (box.left < node.left || box.right > node.right))) found.push(`${name} spills`);
  });
  for (const path of svg.querySelectorAll("path.edge")) {
    // One piece at a time, as measuring along a long path is slow.
    const piece = path.parentNode.appendChild(path.cloneNode());
    for (const outline of path.getAttribute("d").match(/M[^M]*/g) ?? []) {
      piece.setAttribute("d", outline);
      const [length, toScreen] = [piece.getTotalLength(), piece.getScreenCTM()];
      for (let along = 0; along < length; along += 6) {
        const { x, y } = piece.getPointAtLength(along).matrixTransform(toScreen);
        if (nodes.some(([, node]) => within(x, y, node, 3))) found.push(`an edge crosses a node at ${x}, ${y}`);
      }
    }
  }
  return found;
}
