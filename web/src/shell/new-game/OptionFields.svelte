<!-- The form for whatever options a game declares. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameInfo, NewSeat } from '../api/types';
  import type { Options } from '../game';
  import { gameBox } from '../games';
  import { hasMessage, t } from '../i18n';
  import { changedOptions, isFile } from '../options';
  import OptionField from './OptionField.svelte';

  let {
    game,
    seats,
    options = $bindable(),
  }: { game: GameInfo; seats: NewSeat[]; options: Options } = $props();
  const players = $derived(seats.length);

  const worded = $derived(
    game.options.filter(({ name }) => hasMessage(`${game.name}.option.${name}.label`)),
  );
  const offered = $derived(worded.filter((option) => players === 1 || !option.solo_only));
  const changed = $derived(changedOptions(game, options, players));
  const houseRules = $derived(offered.filter((option) => option.house_rule));
  const houseRulesOn = $derived(houseRules.filter((option) => option.name in changed).length);
  const ownFile = $derived(offered.some((option) => isFile(option) && option.name in changed));
  let showHouseRules = $state(untrack(() => houseRulesOn > 0));

  function isOn(preset: Options): boolean {
    return Object.entries(preset).every(([name, value]) => options[name] === value);
  }

  function toggle(preset: Options): void {
    const on = isOn(preset);
    for (const { name, default: usual } of game.options) {
      if (name in preset) options[name] = on ? usual : preset[name];
    }
    showHouseRules ||= houseRulesOn > 0;
  }
</script>

{#each offered.filter((option) => !option.house_rule) as option (option.name)}
  <OptionField game={game.name} {option} {seats} {ownFile} bind:value={options[option.name]} />
{/each}
{#if hasMessage(`${game.name}.note`)}<p class="muted">{t(`${game.name}.note`)}</p>{/if}
{#each Object.entries(gameBox(game.name)?.presets ?? {}) as [name, preset] (name)}
  <button
    type="button"
    class="btn"
    data-preset={name}
    aria-pressed={isOn(preset)}
    onclick={() => toggle(preset)}
  >
    {t(`${game.name}.preset.${name}`)}
  </button>
{/each}
{#if houseRules.length}
  <details bind:open={showHouseRules}>
    <summary>
      {t('option.house-rules')}
      {#if houseRulesOn}<span class="badge">{t('option.on', { count: houseRulesOn })}</span>{/if}
    </summary>
    <div class="v-stack">
      {#each houseRules as option (option.name)}
        <OptionField
          game={game.name}
          {option}
          {seats}
          {ownFile}
          bind:value={options[option.name]}
        />
      {/each}
    </div>
  </details>
{/if}

<style>
  .badge {
    line-height: 1.5;
  }
</style>
