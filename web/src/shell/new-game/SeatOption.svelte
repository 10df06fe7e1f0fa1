<!-- An option with a value for each seat: none, all at random, or chosen seat by seat. -->
<script lang="ts">
  import type { NewSeat, OptionInfo } from '../api/types';
  import type { OptionValue } from '../game';
  import { t } from '../i18n';
  import { bySeat, optionLabel, RANDOM, valueLabel } from '../options';
  import Choice from '../widgets/Choice.svelte';
  import SeatValues from './SeatValues.svelte';

  interface Props {
    game: string;
    option: OptionInfo;
    seats: NewSeat[];
    value: OptionValue;
  }

  let { game, option, seats, value = $bindable() }: Props = $props();
  const CHOSEN = 'chosen';
  let picked = $state(0);
  const seat = $derived(Math.min(picked, seats.length - 1));
  const values = $derived(bySeat(value, seats.length));

  function nameOf(index: number): string {
    const { kind, name } = seats[index];
    return (kind === 'here' && name?.trim()) || t('player.person', { number: index + 1 });
  }

  function holder(each: string): string | undefined {
    const index = values.indexOf(each);
    return index < 0 || index === seat ? undefined : nameOf(index);
  }
</script>

<Choice
  label={optionLabel(game, option)}
  values={[null, RANDOM, CHOSEN]}
  text={(mode) => (mode === CHOSEN ? t('seat-option.choose') : valueLabel(game, option, mode))}
  bind:value={
    () => (Array.isArray(value) ? CHOSEN : (value as string | null)),
    (mode) => (value = mode === CHOSEN ? values : mode)
  }
/>
{#if Array.isArray(value)}
  {#if seats.length > 1}
    <Choice
      label={t('seat-option.seat')}
      values={[...seats.keys()]}
      text={(index) =>
        t('seat-option.has', { who: nameOf(index), what: valueLabel(game, option, values[index]) })}
      bind:value={() => seat, (index) => (picked = index)}
    />
  {/if}
  <SeatValues
    {game}
    {option}
    {holder}
    label={t(`${game}.option.${option.name}.of`, { who: nameOf(seat) })}
    bind:value={() => values[seat], (each) => (value = values.with(seat, each))}
  />
{/if}
{#if value !== null && seats.some(({ kind }) => kind === 'invited')}
  <p class="muted">{t('seat-option.guests')}</p>
{/if}
