<!-- The deck and the play area in front. Either one opens all that is known of them. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import CardBack from '../parts/CardBack.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Holdings from './Holdings.svelte';
  import Played from './Played.svelte';

  const table = getTabletop();
  const { board, front: seat } = $derived(table);
  let open = $state(false);
</script>

<button data-owner={seat} data-action="deck" onclick={() => (open = true)}>
  <span class="label">{t('arnak.area.deck')}</span>
  <span class="deck" data-held="deck" data-glide="deck {seat}">
    <CardBack count={board.deck_count} />
  </span>
  <span class="label">{t('arnak.area.played')}</span>
  <span class="played"><Played {seat} /></span>
</button>

{#if open}<Holdings {seat} onclose={() => (open = false)} />{/if}

<style>
  button {
    display: grid;
    grid-auto-flow: column;
    grid-template: auto minmax(0, 1fr) / 4em minmax(0, 1fr);
    gap: 0.2em 0.9em;
    width: 100%;
    height: 100%;
    padding: 0.4em 0.3em 0.5em 0.6em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-1);
    text-align: start;
  }
  .label {
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 600;
    white-space: nowrap;
  }
  .deck {
    height: min(5.6em, 100%);
  }
  .played {
    --played-wrap: wrap;
    --played-step: 1.3em;
    --played-row: 1.45em;
    display: flex;
    font-size: 1.25em;
  }
</style>
