import type { GameModule } from '$shell/game';
import Reference from './help/Reference.svelte';
import Rules from './help/Rules.svelte';
import Table from './Table.svelte';
import { logLine, reasonText } from './text/log';
import { planParts } from './text/plan';
import { tutorial } from './tutorial';
import type { Catalogue, Previews, View } from './types';

export default {
  Table,
  scoreCategories: ['research', 'temple', 'idols', 'slots', 'guardians', 'cards', 'fear'],
  logLine,
  reasonText,
  planParts,
  Rules,
  Reference,
  tutorial,
} satisfies GameModule<View, Catalogue, Previews>;
