/** The guided first game. The opponent has no workers at first, so it cannot finish the tavern. */
import type { GameEvent, Tutorial } from '$shell/game';
import type { View } from './types';

const tavernGaps = (view: View): string[] => view.buildings[0].open;

/** One gap is left for a neutral worker, however many the opponent's building has filled. */
const ownSquares = (view: View): string[] =>
  tavernGaps(view)
    .slice(0, -1)
    .slice(0, view.seats[0].workers ?? 0);

const happened =
  (type: string, seat = 0) =>
  (_: View, events: GameEvent[]) =>
    events.some((event) => event.type === type && event.seat === seat);

export const tutorial: Tutorial<View> = {
  players: 2,
  seed: '1',
  options: { lot: 'g5' },
  setup: {
    buildings: [
      { card: 'tavern red', squares: 'f7 f8 g8' },
      { card: 'house black', squares: 'k6 k7' },
      { card: 'farm olive', squares: 'e4 f4 g4' },
    ],
    workers: { e8: 1, k5: 1 },
    castle: ['red 5', 'silver 10'],
    seats: [
      { hand: ['farm red', 'monastery silver', 'smithy black', 'tavern olive'] },
      { hand: ['house olive', 'house silver', 'farm black', 'mill olive'], workers: 0 },
    ],
  },
  steps: [
    { text: 'tutorial.welcome', spot: '[data-lot]' },
    { text: 'tutorial.build', moves: ['card farm red', 'build i2 i3 i4'] },
    { text: 'tutorial.draw', spot: '[data-supply]', also: /^draw /, until: happened('draw') },
    { text: 'tutorial.end-first', moves: ['end-turn'] },
    { text: 'tutorial.open', spot: '[data-building="1"]' },
    {
      text: 'tutorial.workers',
      moves: (view) => ownSquares(view).map((square) => `worker ${square}`),
      until: (view) => ownSquares(view).length === 0,
    },
    {
      text: 'tutorial.neutrals',
      moves: (view) => tavernGaps(view).map((square) => `neutral ${square}`),
      until: (view) => tavernGaps(view).length === 0,
    },
    { text: 'tutorial.done', moves: ['done'] },
    { text: 'tutorial.prices', spot: '[data-purse]' },
    {
      text: 'tutorial.castle',
      moves: ['castle red 7'],
      also: /^castle red [234789]$/,
      until: happened('castle'),
    },
    {
      text: 'tutorial.banner',
      moves: ({ step, seats }) => [
        ...(step === 'banner' ? ['banner'] : []),
        `sell red ${seats[0].seals?.red}`,
      ],
      also: /^sell red /,
      until: happened('sell'),
    },
    { text: 'tutorial.end-second', moves: ['end-turn'] },
    { text: 'tutorial.own-building', also: /^(card|build) /, until: happened('build') },
    { text: 'tutorial.finish-turn', until: happened('turn', 1) },
    { text: 'tutorial.ending', spot: '[data-lot]' },
  ],
};
