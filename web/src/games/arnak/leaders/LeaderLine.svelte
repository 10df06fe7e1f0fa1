<!-- Another player's leader and the state of their pieces. It opens the whole board. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { tooltip } from '$shell/widgets';
  import LeaderPortrait from '../art/LeaderPortrait.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { about, spoken } from '../text/about';
  import { aboutSuitcase } from '../text/leaders';
  import { leaderName } from '../text/names';
  import type { Board } from '../types';
  import { holdsDelivery, ritualPile } from './boards';

  let { seat }: { seat: number } = $props();

  const table = getTabletop();
  const board = $derived(table.view.players[seat]);

  function glance(player: Board): { signs: string[]; words: string } {
    const pieces = player.pieces!;
    const { specialist, eagle, suitcase, snacks } = pieces;
    const count = (glyph: string, n: number) => ({
      signs: [glyph, String(n)],
      words: t(`arnak.leader.${player.board}.state`, { n }),
    });
    if (specialist !== undefined) return count('silver', Number(!specialist));
    if (eagle !== undefined) return count('eagle', eagle);
    if (pieces.ritual_cards !== undefined) return count('ritual', ritualPile(pieces));
    if (suitcase) {
      const signs = [
        'suitcase',
        'compasses',
        `${suitcase.compasses}`,
        'tablets',
        `${suitcase.tablets}`,
      ];
      const { title, lines } = aboutSuitcase(suitcase);
      return { signs, words: spoken(about(title, lines[0])) };
    }
    if (!snacks) return count('hand', Number(holdsDelivery(player)));
    const printed = table.catalogue.boards!.explorer.printed.snacks!;
    const left = snacks.filter(
      ({ used }, at) => !used && printed[at].from_round <= table.view.round,
    );
    return count('snack', left.length);
  }

  const { signs, words } = $derived(glance(board));
</script>

<button
  data-action="their-leader"
  data-held="leader"
  onclick={() => (table.guide = seat)}
  {@attach tooltip(words)}
>
  <span class="portrait"><LeaderPortrait of={board.board!} /></span>
  <span class="name">{leaderName(board.board!)}</span>
  <span class="visually-hidden">{words}</span>
  <span aria-hidden="true"><Signs of={signs} /></span>
</button>

<style>
  button {
    --glyph: 1.15em;
    --signs-wrap: nowrap;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: var(--heading-height, 0);
    padding-right: 0.4em;
    border-radius: 0.4em;
    background: var(--surface-sunken);
  }
  button:hover {
    background: var(--accent-soft);
  }
  .portrait {
    flex: 0 0 var(--heading-height, 2.2em);
    border-radius: 0.4em;
  }
  .name {
    flex: 1;
    font: 600 0.85em var(--font-display);
    text-align: start;
  }
</style>
