<!-- A player's name, with what tells them from another of that name. -->
<script lang="ts">
  import { me } from '../account/me.svelte';
  import type { ListedPlayer } from '../api/types';
  import { dayOf } from '../format';
  import { t } from '../i18n';
  import { tagOf } from '../players';

  let { player }: { player: ListedPlayer } = $props();
  const since = $derived(dayOf(player.created));
</script>

<span class="label">
  <span class="initial" aria-hidden="true">{[...player.name][0]}</span>
  <span>
    <bdi>{player.name}</bdi>
    {#if player.id === me.id}<span class="badge">{t('seat.yours')}</span>{/if}
    {#if player.namesake}
      <span class="muted">
        {t('club.namesake', { tag: tagOf(player.id), since })}
      </span>
    {/if}
  </span>
</span>

<style>
  .label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    text-align: start;
  }
  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
    background: var(--accent-soft);
    font: 700 var(--text-md) var(--font-display);
    text-transform: uppercase;
  }
  bdi {
    font-size: var(--text-md);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .muted {
    display: block;
    font-weight: 400;
  }
</style>
