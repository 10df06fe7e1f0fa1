<script lang="ts">
  import { server } from '../api/server.svelte';
  import type { NewSeat } from '../api/types';
  import { t } from '../i18n';
  import GuestField from './GuestField.svelte';
  import { usualBot } from './usual';

  interface Props {
    seats: NewSeat[];
    first: number | null;
    players: number;
    /** Whether those at this screen must give a name. */
    named: boolean;
  }

  let { seats = $bindable(), first = $bindable(), players, named }: Props = $props();
  const seated = $derived(seats.slice(0, players));

  function change(seat: NewSeat, kind: NewSeat['kind']): void {
    if (seat.player) seat.name = seat.player = null;
    seat.kind = kind;
    seat.bot ??= usualBot();
  }
</script>

<ol class="bare-list v-stack">
  {#each seated as seat, index (index)}
    {const number = $derived(index + 1)}
    <li data-seat={index}>
      <span class="number" aria-hidden="true">{number}</span>
      <select
        class="input"
        aria-label={t('new.seat-kind', { number })}
        disabled={players === 1}
        bind:value={() => seat.kind, (kind) => change(seat, kind)}
      >
        {#each ['here', 'invited', 'bot'] as kind (kind)}<option value={kind}>
            {t(`seat-kind.${kind}`)}
          </option>{/each}
      </select>
      {#if seat.kind === 'bot'}
        <select class="input" aria-label={t('new.seat-level', { number })} bind:value={seat.bot}>
          {#each server.info.bots as level (level)}<option value={level}>
              {t(`bot.${level}`)}
            </option>{/each}
        </select>
      {:else if seat.kind === 'here'}
        <input
          class="input"
          aria-label={t('new.seat-name', { number })}
          placeholder={t('common.name')}
          required={named}
          maxlength={server.info.limits.name}
          bind:value={seat.name}
        />
      {:else}
        <GuestField bind:seat={seats[index]} {seats} />
      {/if}
    </li>
  {/each}
</ol>
{#if players === 1}
  <p class="muted">{t('new.solo-help')}</p>
{:else}
  {#if !server.info.shared && seated.some((seat) => seat.kind === 'invited')}<p class="muted">
      {t('share.not-shared')}
    </p>{/if}
  <label class="field">
    <span>{t('new.first')}</span>
    <select
      class="input"
      bind:value={
        () => (first !== null && first < players ? first : null), (index) => (first = index)
      }
    >
      <option value={null}>{t('common.random')}</option>
      {#each seated as seat, index (index)}
        <option value={index}>
          {((seat.kind === 'here' || seat.player) && seat.name) ||
            t('player.person', { number: index + 1 })}
        </option>
      {/each}
    </select>
  </label>
{/if}

<style>
  ol {
    gap: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 6fr) minmax(0, 5fr);
    align-items: center;
    gap: var(--space-2);
  }
  li select {
    padding-inline: var(--space-2) 0;
  }
  .number {
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--accent-soft);
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
