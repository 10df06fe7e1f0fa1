/** The guided first game: one round in which each main action is tried once. */
import type { Tutorial, TutorialStep } from '$shell/game';
import type { View } from './types';

type Step = TutorialStep<View>;

const thing = (id: string) => `[data-thing="${id}"]`;
const read = (name: string, spot?: string): Step => ({ text: `tutorial.${name}`, spot });
const make = (name: string, ...moves: string[]): Step => ({ text: `tutorial.${name}`, moves });

const endTurn = make('end-again', 'end-turn');

// The opponent sits this round out, so that each lesson finds the table as it expects.
const setup = {
  items: ['hat', 'sea-turtle', 'gold-pan', 'pack-donkey', 'lantern', 'parrot'],
  artifacts: ['stone-jar'],
  sites: { 'lower-c': { idol: 'compass' } },
  level_1: ['i-2'],
  guardians: ['guardian-4'],
  supply: [
    ['navigator', 'porter', 'pilot', 'curator'],
    ['banker', 'dealer', 'driver', 'restorer'],
    ['scribe', 'scout', 'captain', 'bargainer'],
  ],
  players: [
    {
      hand: ['fear', 'funding-car', 'funding-ship', 'exploration-car', 'exploration-ship'],
      deck: ['fear'],
      // Enough coins to hire the plane that the discovery offers, and still face its guardian.
      resources: { coins: 6, compasses: 2, arrowheads: 1, jewels: 1 },
    },
    { passed: true },
  ],
};

export const tutorial: Tutorial<View> = {
  players: 2,
  seed: '1',
  setup,
  steps: [
    read('welcome', '[data-area="island"]'),
    read('hand', '[data-key="1"]'),
    make('funding', 'play funding-car'),
    make('exploration', 'play exploration-car'),
    make('dig', 'dig camp-tablets 1'),
    make('pay', 'spend fear'),
    make('end', 'end-turn'),
    make('buy', 'buy sea-turtle'),
    endTurn,
    make('discover', 'discover lower-c'),
    {
      ...make('pay-ship', 'spend funding-ship'),
      also: /^spend /,
      until: (view) => !!view.sites['lower-c'].tile,
    },
    read('guardian', thing('guardian:lower-c')),
    endTurn,
    make('overcome', 'overcome lower-c'),
    endTurn,
    read('track', '[data-area="temple"]'),
    make('glass', 'research glass 1b'),
    endTurn,
    make('notebook', 'research notebook 1a'),
    make('recruit', 'recruit navigator'),
    make('assistant', 'assistant navigator'),
    make('idol', 'idol coin-compass'),
    endTurn,
    make('artifact', 'buy stone-jar'),
    make('use-artifact', 'accept'),
    endTurn,
    make('pass', 'pass'),
    endTurn,
    {
      text: 'tutorial.keep',
      also: /^(discard|keep-rest)/,
      moves: (_, legal) => [legal.includes('discard fear') ? 'discard fear' : 'keep-rest'],
      until: (view) => view.round > 1,
    },
    read('done'),
  ],
};
