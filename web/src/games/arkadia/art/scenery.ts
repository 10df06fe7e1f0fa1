/** The meadow and the woods round a board of any size, as a few long paths that paint quickly. */
import { UNIT, scatter } from '../geometry';
import { circle, rectangle } from './outline';

/** The verge between the squares and the woods, which carries the coordinates. */
export const VERGE = 26;
/** How far the woods run on, to fill a window of any proportions. */
export const WOODS = 330;

const TREE_SPACING = 43;

export function meadow(columns: number, rows: number) {
  const paths = { chequer: '', grid: '', tufts: '', daisies: '', poppies: '' };
  for (let x = 0; x <= columns; x++) paths.grid += `M${x * UNIT} 0V${rows * UNIT}`;
  for (let y = 0; y <= rows; y++) paths.grid += `M0 ${y * UNIT}H${columns * UNIT}`;
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      const spot = (salt: number) =>
        `M${Math.round((x + 0.15 + 0.65 * scatter(x, y, salt)) * UNIT)} ` +
        `${Math.round((y + 0.2 + 0.65 * scatter(x, y, salt + 1)) * UNIT)}`;
      if ((x + y) % 2) paths.chequer += rectangle(x * UNIT, y * UNIT, UNIT, UNIT);
      if (scatter(x, y, 1) < 0.7) paths.tufts += `${spot(2)}l-2-4m4 4v-6m2 6l2-4`;
      const bloom = scatter(x, y, 4);
      if (bloom < 0.16) paths.daisies += `${spot(5)}h.1m6 3h.1m-8 3h.1`;
      else if (bloom < 0.25) paths.poppies += `${spot(5)}h.1m5-3h.1`;
    }
  }
  return paths;
}

/** The line of a river that passes east of the board, as its x at a given y. */
const riverAt = (y: number, width: number) => width + VERGE + 92 + 30 * Math.sin(y / 105);

export function woods(columns: number, rows: number) {
  const [width, height] = [columns * UNIT, rows * UNIT];
  const paths = { river: '', shadows: '', crowns: '', leaves: '', lights: '', autumn: '' };
  for (let y = -WOODS; y <= height + WOODS; y += 15) {
    paths.river += `${paths.river ? 'L' : 'M'}${riverAt(y, width).toFixed(1)} ${y}`;
  }
  for (let i = 0; i * TREE_SPACING < width + 2 * WOODS; i++) {
    for (let j = 0; j * TREE_SPACING < height + 2 * WOODS; j++) {
      const x = (i + scatter(i, j, 1) * 0.8) * TREE_SPACING - WOODS;
      const y = (j + scatter(i, j, 2) * 0.8) * TREE_SPACING - WOODS;
      const r = Math.round(15 + scatter(i, j, 3) * 8);
      const away = Math.max(-x, x - width, -y, y - height) - VERGE;
      if (away < r - 2 || Math.abs(x - riverAt(y, width)) < r + 24) continue;
      if (scatter(i, j, 4) < 0.16) continue;
      const crown = (size: number, dx: number, dy: number) =>
        circle(x + dx, y + dy, Math.round(r * size));
      paths.shadows += crown(1, 5, 7);
      paths.crowns += crown(0.8, 0, -3) + crown(0.6, -r / 2, 4) + crown(0.6, r / 2, 4);
      paths[scatter(i, j, 5) < 0.12 ? 'autumn' : 'leaves'] +=
        crown(0.62, -2, -5) + crown(0.42, -r / 2 - 1, 2) + crown(0.36, r / 2 - 2, 1);
      paths.lights += crown(0.28, -5, -9);
    }
  }
  return paths;
}
