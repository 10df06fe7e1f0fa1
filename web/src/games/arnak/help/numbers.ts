/** The numbers that the rules and the tutorial quote. */
import { list, type Values } from '$shell/i18n';
import { pieces } from '../effects';
import { amountText } from '../text/names';
import { trackOf } from '../track';
import type { Catalogue } from '../types';

const listed = (numbers: number[], type?: Intl.ListFormatType) =>
  list([...new Set(numbers)].sort((a, b) => a - b).map(String), type);

export function numbers(catalogue: Catalogue): Values {
  const { bird, snake } = catalogue.sides;
  const toDiscover = (level: number) =>
    Object.values(bird.sites).find((site) => site.level === level)!.compasses;
  const templePoints = Object.values(bird.temple_stacks).map(({ points }) => points);
  const fearRows = snake.rows.flatMap((row, at) => (row.glass_reward?.do === 'fear' ? [at] : []));
  const rivalTiles = Object.values(catalogue.rival_tiles);
  const digTiles = rivalTiles.filter(({ action }) => action === 'dig');
  const pairedTiles = rivalTiles.filter(({ red }) => red);
  return {
    rounds: catalogue.rounds,
    planeCost: amountText(pieces(catalogue.plane_cost)),
    artifactCost: amountText(pieces(catalogue.artifact_cost)),
    level1: toDiscover(1),
    level2: toDiscover(2),
    guardianPoints: catalogue.guardian_points,
    templePoints: listed(templePoints, 'disjunction'),
    slotRewards: Object.keys(catalogue.idol_slots).length,
    slotPoints: listed(catalogue.idol_slot_points),
    fearCost: -catalogue.cards.fear.points,
    fearTileCost: -catalogue.fear_tile_points,
    idolRow: Object.values(snake.track).find((space) => space.costs_idol)!.row,
    fearRows: listed(fearRows),
    topRow: snake.track.temple.row - 1,
    rivalTiles: digTiles.length + pairedTiles.length,
    digTiles: digTiles.length,
  };
}

export function expansionNumbers(expansions: Catalogue[]): Values {
  const withLizard = expansions.find(({ tracks }) => tracks?.lizard)!;
  const { stacks, spaces, guardian_row } = trackOf(withLizard, 'lizard');
  return {
    smallRow: stacks['2-left'].row,
    smallTile: stacks['2-left'].points,
    middleRow: stacks['6-left'].row,
    middleTile: stacks['6-left'].points,
    guardianRow: guardian_row!,
    eruptionRow: Object.values(spaces).find((space) => space.notebook_reward?.do === 'eruption')!
      .row,
    reach: withLizard.staff_reach!,
  };
}
