/** What a click, a tap or a key on the board means. */
import { t } from '$shell/i18n';
import { toast } from '$shell/widgets';
import { ARROWS, cellOf, squareName, type Point } from '../geometry';
import type { Intent } from './intent.svelte';
import { clamp } from './snapping';

/** A click or Enter at a point, from which the pointer may have moved on before its turn comes. */
export function pressAt(intent: Intent, at: Point | null): void {
  intent.inTurn(() => {
    const since = intent.aim;
    intent.aim = at;
    press(intent);
    intent.aim = since;
  });
}

function press(intent: Intent): void {
  if (intent.tool) return void intent.confirm();
  const { view, legal, explain } = intent.table;
  if (!intent.cell || !legal.size) return;
  const square = squareName(intent.cell);
  if (view.buildings.some((building) => building.squares.includes(square))) return;
  const tower = view.castle.squares.find((each) => each.square === square);
  if (tower && view.step === 'castle') return toast(t('arkadia.prompt.piece-first'));
  if (tower) return explain(`castle red ${tower.number}`);
  // With nothing in hand, a square that would take a worker picks one up.
  const kind = (['worker', 'neutral'] as const).find((crew) => legal.has(`${crew} ${square}`));
  if (kind) intent.pick({ kind });
  else explain(`worker ${square}`);
}

/** A finger cannot hover, so its first tap tries a building or a piece and its second confirms. */
export function tap(intent: Intent, at: Point): void {
  const square = squareName({ x: Math.round(at.x), y: Math.round(at.y) });
  const shown = intent.attempt?.preview ? intent.attempt : null;
  if (shown?.cells.map(squareName).includes(square)) return press(intent);
  const again = intent.cell && squareName(intent.cell) === square;
  intent.aim = at;
  intent.turnToFit();
  // Where no building can cover the square, the one that snapped beside it is meant.
  if (again && shown && intent.attempt?.move === shown.move) return press(intent);
  const tried = intent.tool?.kind === 'card' || intent.tool?.kind === 'piece';
  // Workers stay a trial until "Done" anyway.
  if (!tried || !intent.attempt?.preview) press(intent);
}

/** A key pressed while the board has the focus. Returns whether it meant something. */
export function boardKey(intent: Intent, { key, code, shiftKey }: KeyboardEvent): boolean {
  const { layout, lot } = intent.table.view;
  const step = ARROWS[key];
  if (step) {
    const from = intent.cell ?? cellOf(lot.corner);
    intent.aim = {
      x: clamp(from.x + step.x, layout.width - 1),
      y: clamp(from.y + step.y, layout.height - 1),
    };
  } else if (isLetter('n', key, code)) intent.inTurn(() => intent.cycle(!shiftKey));
  else if (key === 'Enter' || key === ' ') pressAt(intent, intent.aim);
  else return false;
  return true;
}

/** A key that acts on the thing in hand, wherever the focus is. */
export function toolKey(intent: Intent, { key, code, shiftKey }: KeyboardEvent): void {
  if (isLetter('r', key, code)) intent.turn(!shiftKey);
  else if (isLetter('f', key, code)) intent.flip();
  else if (key === 'Escape') intent.pick(null);
}

// With a Chinese input method on, a key reports only where it lies on the keyboard.
const isLetter = (letter: string, key: string, code: string): boolean =>
  key === 'Process' ? code === `Key${letter.toUpperCase()}` : key.toLowerCase() === letter;
