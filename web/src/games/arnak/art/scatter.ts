/** Repeatable scenery: the same seed always paints the same picture. */

export type Point = readonly [x: number, y: number];

export function scatter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 16807 + 11) % 2147483647;
    return (state % 10007) / 10007;
  };
}

const at = ([x, y]: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A closed, rounded outline that passes near each point. */
export function blob(points: Point[]): string {
  const between = (index: number): Point => {
    const [ax, ay] = points[index % points.length]!;
    const [bx, by] = points[(index + 1) % points.length]!;
    return [(ax + bx) / 2, (ay + by) / 2];
  };
  const curves = points.map(
    (_, index) => `Q${at(points[(index + 1) % points.length]!)} ${at(between(index + 1))}`,
  );
  return `M${at(between(0))}${curves.join('')}Z`;
}

export function polygon(points: Point[]): string {
  return `M${points.map(at).join('L')}Z`;
}

/** A circle as part of a path, so that a whole wood is one element. */
export function disc(x: number, y: number, radius: number): string {
  const r = radius.toFixed(1);
  return `M${at([x - radius, y])}a${r} ${r} 0 1 1 0 .1Z`;
}
