import type { GameModule } from '$shell/game';
import { COLOURS } from './art/palette';
import MemoryAid from './help/MemoryAid.svelte';
import Reference from './help/Reference.svelte';
import Rules from './help/Rules.svelte';
import { logLine, reasonText } from './log';
import { meritText } from './merits';
import { planParts } from './plan';
import Table from './Table.svelte';
import { tutorial } from './tutorial';
import type { Catalogue, Previews, View } from './types';

export default {
  Table,
  wholeHistory: true,
  scoreCategories: ['sales', ...COLOURS],
  logLine,
  reasonText,
  planParts,
  meritText,
  Rules,
  Reference,
  MemoryAid,
  tutorial,
} satisfies GameModule<View, Catalogue, Previews>;
