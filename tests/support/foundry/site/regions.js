// A Region's shapes as the tree of outlines that Foundry makes of them. Shapes must not overlap,
// except that a hole lies inside the shape before it.

function outline({
  type,
  x,
  y,
  width,
  height,
  radius,
  radiusX = radius,
  radiusY = radius,
  points,
}) {
  if (type === "polygon") return points;
  if (type === "rectangle") return [x, y, x + width, y, x + width, y + height, x, y + height];
  const angles = Array.from({ length: 32 }, (_, n) => (n * Math.PI) / 16);
  return angles.flatMap((angle) => [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)]);
}

export function regionTree(shapes) {
  const children = [];
  for (const shape of shapes) {
    const node = { points: outline(shape), isHole: Boolean(shape.hole), children: [] };
    (shape.hole ? children.at(-1).children : children).push(node);
  }
  const descendants = children.flatMap((node) => [node, ...node.children]);
  return { points: null, isHole: true, children, [Symbol.iterator]: () => descendants.values() };
}
