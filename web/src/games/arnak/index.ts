import type { GameModule } from '$shell/game';
import MemoryAid from './help/MemoryAid.svelte';
import Reference from './help/Reference.svelte';
import Rules from './help/Rules.svelte';
import Table from './Table.svelte';
import { logLine, reasonText } from './text/log';
import { meritText } from './text/merits';
import { planParts } from './text/plan';
import { tutorial } from './tutorial';
import type { Catalogue, Previews, View } from './types';

/** The hardest rival that has no purple tile. */
const ALL_RED = 5;
const EVERYTHING = { leaders: 'random', expansion: true, red_staff: true, difficulty: 2 * ALL_RED };

export default {
  Table,
  hasOwnCatalogue: ({ leaders, track, expansion, red_staff, difficulty }) =>
    Boolean(leaders || track || expansion || red_staff) || Number(difficulty) > ALL_RED,
  expansions: ['monkey', 'lizard'].map((track) => ({
    players: 1,
    options: { ...EVERYTHING, track },
  })),
  scoreCategories: ['research', 'temple', 'idols', 'slots', 'guardians', 'cards', 'fear'],
  logLine,
  reasonText,
  planParts,
  meritText,
  Rules,
  Reference,
  MemoryAid,
  tutorial,
} satisfies GameModule<View, Catalogue, Previews>;
