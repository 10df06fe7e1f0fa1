<!-- Begins again from a new game, with other players or options. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameInfo, NewSeat } from '../api/types';
  import type { Options } from '../game';
  import { t } from '../i18n';
  import OptionFields from '../new-game/OptionFields.svelte';
  import { refusalText } from '../new-game/refusal';
  import { changedOptions } from '../options';
  import Action from '../widgets/Action.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import type { Draft } from './draft.svelte';
  import { range } from './fields';

  let { game, draft, onclose }: { game: GameInfo; draft: Draft; onclose: () => void } = $props();
  const { source, declared } = untrack(() => ({ source: draft.source, declared: game.options }));
  let players = $state(source.players);
  let options = $state<Options>({
    ...Object.fromEntries(declared.map((option) => [option.name, option.default])),
    ...(source.options as Options),
  });
  let fault = $state.raw<unknown>(null);
  const seats = $derived(Array<NewSeat>(players).fill({ kind: 'here' }));

  const begin = () =>
    draft
      .begin(players, changedOptions(game, $state.snapshot(options), players))
      .then(onclose, (error) => (fault = error));
</script>

<Dialog title={t('editor.new')} {onclose}>
  <div class="v-stack">
    <p class="muted">{t('editor.new-help')}</p>
    <Choice
      label={t('new.count')}
      values={range(game.max_players + 1).slice(game.min_players)}
      text={(count) => (count === 1 ? t('new.solo') : String(count))}
      bind:value={players}
    />
    <OptionFields {game} {seats} bind:options />
  </div>
  {#snippet actions()}
    {#if fault}<p class="fault" role="alert">{refusalText(game, fault)}</p>{/if}
    <Action class="primary" data-action="begin" run={begin}>{t('editor.begin')}</Action>
  {/snippet}
</Dialog>
