<!-- How a leader plays: the ability, the idol slots, the starting cards and some tips. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Detail from '../parts/Detail.svelte';
  import IdolSlot from '../parts/IdolSlot.svelte';
  import { aboutCard } from '../text/about';
  import { blueLines, incomeLines } from '../text/leaders';
  import { numbered } from '../text/numbered';
  import type { Catalogue, Slot } from '../types';

  interface Props {
    catalogue: Catalogue;
    leader: string;
    /** A player's own, some perhaps filled. */
    slots?: Slot[];
  }
  let { catalogue, leader, slots }: Props = $props();

  const board = $derived(catalogue.boards![leader]);
  const cards = $derived(board.deck.filter((card) => !/^(fear|funding)/.test(card)));
</script>

<div class="guide">
  {#each numbered(`arnak.leader.${leader}.rule`) as key (key)}<p>{t(key)}</p>{/each}
  {#each incomeLines(catalogue, leader) as line (line)}<p>{line}</p>{/each}
  <div class="tips">
    <h3>{t('arnak.leader.tips')}</h3>
    <ul>
      {#each numbered(`arnak.leader.${leader}.tip`) as key (key)}<li>{t(key)}</li>{/each}
    </ul>
  </div>
  <h3>{t('arnak.reference.slots')}</h3>
  <p class="slots">
    {#each slots ?? board.slots as slot, index (index)}<IdolSlot {slot} />{/each}
  </p>
  {#if board.slots.some(({ fear }) => fear)}<p>{t('arnak.leader.fear-slots')}</p>{/if}
  {#each blueLines(catalogue, leader) as line (line)}<p>{line}</p>{/each}
  <h3>{t('arnak.reference.starting')}</h3>
  <div class="cards">
    {#each cards as card (card)}<Detail about={aboutCard(catalogue, card)} {catalogue} />{/each}
  </div>
</div>

<style>
  .guide {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-md);
  }
  .guide :global(:is(p, h3)) {
    margin: 0;
  }
  .guide > h3 {
    margin-top: var(--space-2);
  }
  .tips {
    padding: var(--space-2) var(--space-3);
    border-left: 4px solid var(--gold);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--gold) 16%, var(--surface));
  }
  ul {
    margin: 0;
    padding-left: 1.2em;
  }
  .slots {
    display: flex;
    gap: 0.3em;
    font-size: 20px;
  }
  .cards {
    --detail-size: 14px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
