<script lang="ts">
  import type { NewSeat, OptionInfo } from '../api/types';
  import type { OptionValue } from '../game';
  import { hasMessage, t } from '../i18n';
  import { isFile, optionLabel, valueLabel } from '../options';
  import Choice from '../widgets/Choice.svelte';
  import FileOption from './FileOption.svelte';
  import SeatOption from './SeatOption.svelte';

  interface Props {
    game: string;
    option: OptionInfo;
    seats: NewSeat[];
    value: OptionValue;
    /** With a file of the user's own, a text option's suggested values may not fit. */
    ownFile: boolean;
  }

  let { game, option, seats, value = $bindable(), ownFile }: Props = $props();
  const label = $derived(optionLabel(game, option));
  const help = $derived(`${game}.option.${option.name}.help`);
  const text = (each: OptionValue) => valueLabel(game, option, each);
  const picked = $derived(Array.isArray(value) ? value : []);

  function pick(each: OptionInfo['values'][number], on: boolean): void {
    value = option.values.filter((other) => (other === each ? on : picked.includes(other)));
  }
</script>

<div class="field">
  {#if isFile(option)}
    <FileOption {game} name={option.name} {label} bind:value />
  {:else if option.per_seat}
    <SeatOption {game} {option} {seats} bind:value />
  {:else if option.kind === 'several'}
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="several">
        {#each option.values as each (each)}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => picked.includes(each), (on) => pick(each, on)}
            />{text(each)}
          </label>
        {/each}
      </div>
    </fieldset>
  {:else if typeof option.default === 'boolean'}
    <label class="check">
      <input type="checkbox" bind:checked={() => value === true, (on) => (value = on)} />{label}
    </label>
  {:else if option.kind === 'text' && ownFile}
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        placeholder={text(option.default)}
        bind:value={
          () => (value === option.default ? '' : value),
          (typed) => (value = typed || option.default)
        }
      />
    </label>
  {:else}
    <Choice
      {label}
      values={option.default === null ? [null, ...option.values] : option.values}
      {text}
      bind:value
    />
  {/if}
  {#if hasMessage(help)}<p class="muted">{t(help)}</p>{/if}
</div>

<style>
  .several {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }
</style>
