/** The board in words, for screen readers and for whoever points at a piece. */
import { list, rich, t, type RichText } from '$shell/i18n';
import { COLOURS } from '../art/palette';
import type { Building, CastleSquare, Preview, Table } from '../types';
import { allSealsText, cardName, cardText, colourName, sealText, workersText } from './names';

export const buildingLabel = (building: Building): string =>
  t(building.seal ? 'arkadia.board.open-building' : 'arkadia.board.paid-building', {
    card: cardName(building),
    squares: building.squares.join(' '),
    count: building.open.length,
  });

export const workerLabel = (table: Table, square: string, seat: number | null): string =>
  seat === null
    ? t('arkadia.board.neutral', { square })
    : t('arkadia.board.worker', { square, who: table.players[seat].name });

export const castleLabel = ({ number, square, pieces, top }: CastleSquare): string =>
  t('arkadia.board.castle-square', {
    number,
    square,
    height: pieces.length,
    top: top ? colourName(top) : t('arkadia.board.no-colour'),
  });

export function squareLabel(table: Table, square: string): string {
  const { buildings, workers, castle, lot, layout } = table.view;
  const building = buildings.find((each) => each.squares.includes(square));
  if (building) return buildingLabel(building);
  const worker = workers.find((each) => each.square === square);
  if (worker) return workerLabel(table, square, worker.seat);
  const tower = castle.squares.find((each) => each.square === square);
  if (tower) return castleLabel(tower);
  if (lot.squares.includes(square)) return t('arkadia.board.courtyard', { square });
  return t(layout.camps.includes(square) ? 'arkadia.board.camp' : 'arkadia.board.empty', {
    square,
  });
}

/** What a move would bring about, a line for each thing. `laying` names the building in hand. */
export function forecast(table: Table, preview: Preview, laying: RichText): RichText[] {
  const { view, players } = table;
  const { camps, completed, seals, pieces, prices } = preview;
  const lines: RichText[] = [];
  if (camps) {
    const count = camps.length;
    lines.push(rich('arkadia.forecast.camps', { count, workers: workersText(null, count) }));
  }
  if (completed) {
    const buildings = completed.map((id) => view.buildings.find((each) => each.id === id));
    const names = buildings.map((building) => (building ? cardText(building) : laying));
    lines.push(rich('arkadia.forecast.completes', { buildings: list(names) }));
  }
  seals?.forEach((gain, seat) => {
    if (!COLOURS.some((colour) => gain[colour])) return;
    const who = { player: players[seat] };
    lines.push(rich('arkadia.forecast.seals', { who, seals: allSealsText(gain) }));
  });
  if (pieces) lines.push(rich('arkadia.forecast.pieces', { count: pieces }));
  if (prices) {
    const changed = COLOURS.filter((colour) => prices[colour] !== view.prices[colour]);
    for (const colour of changed) {
      const values = { from: view.prices[colour], to: prices[colour], seal: sealText(colour) };
      lines.push(
        rich(values.to > values.from ? 'arkadia.forecast.rises' : 'arkadia.forecast.falls', values),
      );
    }
    if (!changed.length) lines.push(rich('arkadia.forecast.steady'));
  }
  return lines;
}
