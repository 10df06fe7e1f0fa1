<!-- One seat's value of an option that has one for each seat: a picture and a line on each. -->
<script lang="ts">
  import Dice from '~icons/lucide/dices';
  import type { OptionInfo } from '../api/types';
  import { gameBox } from '../games';
  import { t } from '../i18n';
  import { RANDOM, valueLabel } from '../options';

  interface Props {
    game: string;
    option: OptionInfo;
    label: string;
    value: string;
    /** The name of whoever else has a value. */
    holder: (value: string) => string | undefined;
  }

  let { game, option, label, value = $bindable(), holder }: Props = $props();
  const name = $props.id();
  const Picture = $derived(gameBox(game)?.SeatValue);
  const words = (kind: string, each: string) => t(`${game}.option.${option.name}.${kind}.${each}`);
</script>

<fieldset class="field" data-seat-values>
  <legend>{label}</legend>
  {#each [RANDOM, ...option.values.map(String)] as each (each)}
    {const who = $derived(each === RANDOM ? undefined : holder(each))}
    <label>
      <input
        class="covering"
        type="radio"
        {name}
        value={each}
        disabled={!!who}
        bind:group={value}
      />
      <span class="picture">
        {#if each === RANDOM}<Dice />{:else}<Picture of={each} />{/if}
      </span>
      <span class="words">
        <span>
          <strong>{valueLabel(game, option, each)}</strong>
          {#if who}<span class="badge">{t('seat-option.taken', { who })}</span>
          {:else if each !== RANDOM}<span class="badge">{words('level', each)}</span>{/if}
        </span>
        {#if each !== RANDOM}<span class="muted">{words('about', each)}</span>{/if}
      </span>
    </label>
  {/each}
</fieldset>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--target);
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  label:has(:checked) {
    outline: 2px solid var(--accent);
    background: var(--accent-soft);
  }
  label:has(:disabled) .picture {
    filter: grayscale(1);
    opacity: 0.5;
  }
  .picture {
    display: grid;
    flex: 0 0 60px;
    place-items: center;
    border-radius: var(--radius-sm);
  }
  .words {
    display: grid;
    gap: 2px;
    font-size: var(--text-sm);
    line-height: 1.3;
  }
</style>
