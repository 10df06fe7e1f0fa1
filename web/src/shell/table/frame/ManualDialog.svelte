<script lang="ts">
  import type { BaseView } from '../../game';
  import type { LoadedGame } from '../../games';
  import { t } from '../../i18n';
  import Manual from '../../learn/Manual.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  const SECTIONS = ['rules', 'reference'] as const;

  let { game, view, onclose }: { game: LoadedGame; view: BaseView; onclose: () => void } = $props();
  let section = $state<(typeof SECTIONS)[number]>('rules');
</script>

<Dialog title={t(`${game.name}.title`)} width="58rem" {onclose}>
  <div class="v-stack">
    <Choice
      label={t('learn.look-up')}
      values={SECTIONS}
      text={(name) => t(`learn.${name}`)}
      bind:value={section}
    />
    <Manual {game} {section} {view} />
  </div>
</Dialog>

<style>
  div {
    min-height: 90dvh;
  }
</style>
