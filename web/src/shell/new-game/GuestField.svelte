<!-- Who may take an invited seat: anyone with the link, or one player. -->
<script lang="ts">
  import Invite from '~icons/lucide/user-plus';
  import Clear from '~icons/lucide/x';
  import type { NewSeat } from '../api/types';
  import { club } from '../club/club.svelte';
  import PlayerPicker from '../club/PlayerPicker.svelte';
  import { t } from '../i18n';

  let { seat = $bindable(), seats }: { seat: NewSeat; seats: NewSeat[] } = $props();
  let picking = $state(false);

  function keepFor(player: { id: string; name: string } | null): void {
    seat = { ...seat, player: player?.id, name: player?.name };
    picking = false;
  }
</script>

{#if seat.player}
  <button
    type="button"
    class="btn chosen"
    aria-label={t('invitation.clear', { name: seat.name })}
    onclick={() => keepFor(null)}
  >
    <bdi>{seat.name}</bdi><Clear />
  </button>
{:else if club.hasCompany}
  <button type="button" class="btn" data-action="invite" onclick={() => (picking = true)}>
    <span>{t('invitation.anyone')}</span><Invite />
  </button>
{:else}
  <span class="muted">{t('new.by-link')}</span>
{/if}

{#if picking}
  <PlayerPicker
    without={seats.map(({ player }) => player)}
    onpick={keepFor}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  button {
    justify-content: space-between;
    font-size: var(--text-md);
    font-weight: 400;
  }
  .chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 600;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
