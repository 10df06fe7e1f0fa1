import type { GameModule } from '$shell/game';
import { COLOURS } from './art/palette';
import MemoryAid from './help/MemoryAid.svelte';
import Reference from './help/Reference.svelte';
import Rules from './help/Rules.svelte';
import Table from './Table.svelte';
import { logLine, reasonText } from './text/log';
import { meritText } from './text/merits';
import { planParts } from './text/plan';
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
