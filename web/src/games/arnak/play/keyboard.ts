/** Getting round the table by keyboard: arrows go to the neighbouring thing, digits to an area. */

const DIRECTIONS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Spot {
  x: number;
  y: number;
}

/** The nearest spot that lies in that direction; straying sideways counts extra. */
function neighbour<Place extends Spot>(
  from: Spot,
  key: string,
  places: Place[],
): Place | undefined {
  const [dx, dy] = DIRECTIONS[key];
  const ahead = ({ x, y }: Spot) => (x - from.x) * dx + (y - from.y) * dy;
  const aside = ({ x, y }: Spot) => Math.abs((x - from.x) * dy + (y - from.y) * dx);
  const distance = (place: Spot) => ahead(place) + 2.5 * aside(place);
  return places.filter((place) => ahead(place) > 8).sort((a, b) => distance(a) - distance(b))[0];
}

function spotOf(element: HTMLElement) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { element, x: x + width / 2, y: y + height / 2 };
}

function shown(root: Element, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)].filter(
    (element) =>
      element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible',
  );
}

export function steer(event: KeyboardEvent, table: HTMLElement): void {
  const from = event.target as HTMLElement;
  if (from !== document.body && !table.contains(from)) return;
  if (event.ctrlKey || event.metaKey || event.altKey || from.closest('dialog')) return;
  let to: HTMLElement | undefined;
  if (event.key in DIRECTIONS) {
    to = neighbour(spotOf(from), event.key, shown(table, 'button').map(spotOf))?.element;
  } else if (/^\d$/.test(event.key)) {
    const [area] = shown(table, `[data-key="${event.key}"]`);
    to = area && (shown(area, '.legal, .primary')[0] ?? shown(area, 'button')[0]);
  }
  if (!to) return;
  event.preventDefault();
  to.focus();
}

/** After a move by keyboard, puts the focus on the likeliest next step. */
export function refocus(table: HTMLElement): void {
  if (document.activeElement?.closest('dialog, input, textarea')) return;
  shown(table, '[data-suggested]')[0]?.focus();
}
