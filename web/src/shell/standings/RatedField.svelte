<script lang="ts">
  import type { NewSeat } from '../api/types';
  import { club } from '../club/club.svelte';
  import { t } from '../i18n';

  interface Props {
    rated: boolean | undefined;
    seats: NewSeat[];
    seeded: boolean;
  }

  let { rated = $bindable(), seats, seeded }: Props = $props();
  const barred = $derived(club.info?.admitted === false);
  /** The server decides; this only tells of its answer before the form is sent. */
  const reason = $derived.by(() => {
    if (seats.some(({ kind }) => kind === 'bot')) return 'bot';
    if (seats.filter(({ kind }) => kind === 'here').length > 1) return 'same_player';
    return seeded ? 'known_deal' : null;
  });
</script>

<label class="check">
  <input type="checkbox" disabled={barred && !rated} bind:checked={rated} />
  <span>
    {t('rated.label')}
    {#if rated && reason}
      <span class="fault" role="alert">{t('error.cannot-be-rated', { reason })}</span>
    {:else}
      <span class="muted">{t(barred ? 'rated.members' : 'rated.help')}</span>
    {/if}
  </span>
</label>
