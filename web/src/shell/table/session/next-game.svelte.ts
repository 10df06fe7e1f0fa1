import { on } from 'svelte/events';
import { api, reply } from '../../api/client';
import { isTutorial } from '../../api/tables';
import { hasOthers, mostUrgentFirst } from '../../lobby/urgency';
import type { Controller } from './controller.svelte';

/** While others have the move in a game that is not live, another table that waits for this player. */
export function nextGame({ session }: Controller): () => string | null {
  let next = $state<string | null>(null);
  let returns = $state(0);
  const { id } = session.table;
  const atLeisure = $derived.by(() => {
    const { table } = session;
    const { status, you, clock } = table;
    const slow = clock ? clock.kind === 'slow' : hasOthers(table);
    return slow && status === 'playing' && you.seats.length > 0 && !you.your_turn;
  });

  $effect(() => on(document, 'visibilitychange', () => document.hidden || (returns += 1)));

  $effect(() => {
    void returns;
    if (!atLeisure) return;
    let current = true;
    reply(api.GET('/api/v1/tables', { params: { query: { status: 'active' } } })).then(
      ({ tables }) => {
        const due = tables.filter(
          (each) => each.you.your_turn && each.id !== id && !isTutorial(each),
        );
        if (current) next = mostUrgentFirst(due)[0]?.id ?? null;
      },
      // The table tells of a lost connection itself.
      () => {},
    );
    return () => {
      current = false;
      next = null;
    };
  });

  return () => next;
}
