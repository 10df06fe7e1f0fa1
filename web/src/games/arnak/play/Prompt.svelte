<!-- What the game is waiting for, with a button for each move that has no thing to click. -->
<script lang="ts">
  import { rich, t } from '$shell/i18n';
  import { PromptBar, RatingMark, Rich } from '$shell/widgets';
  import { amountChip, effectChip } from '../text/chips';
  import { moveLabel, paymentLabel, promptText } from './labels';
  import { getTabletop } from './tabletop.svelte';

  const table = getTabletop();
  const { play, proposal, highlighted } = $derived(table.props);
  const pending = $derived(table.view.pending?.do);
  const suggests = $derived(table.paying && pending !== 'save-icon');
  const buttons = $derived(
    (table.offers.get(null) ?? [])
      .filter((move) => move !== 'end-turn')
      .sort((a, b) => Number(a === 'decline') - Number(b === 'decline')),
  );
  /** The branches of a choice that are closed, which say why when pressed. */
  const closed = $derived.by(() => {
    const { pending } = table.view;
    if (pending?.do !== 'choice' || !table.leader || !buttons.length) return [];
    return pending.options
      .map((option, index) => ({ option, move: `choose ${pending.labels[index]}` }))
      .filter(({ move }) => !buttons.includes(move));
  });
  const leftover = $derived(
    table.view.icons.length && !table.paying
      ? [' ', rich('arnak.prompt.leftover', { icons: amountChip(table.view.icons) })]
      : '',
  );
</script>

<PromptBar text={[promptText(table), leftover]} slim>
  {#if pending === 'keep-cards'}
    <button
      class="btn"
      data-action="discard-all"
      onclick={() => play(table.secrets!.hand.map((card) => `discard ${card}`))}
    >
      {t('arnak.move.discard-all')}
    </button>
  {/if}
  {#each buttons as move (move)}
    <button
      class={[
        'btn',
        { primary: move === 'accept' || move === 'keep-rest', highlighted: highlighted.has(move) },
      ]}
      data-move={move}
      data-wide={move === 'pass' || move === 'decline' ? undefined : ''}
      onclick={() => table.make(move)}
    >
      <span><Rich text={moveLabel(move, table)} /></span>
      <RatingMark rating={table.props.ratings?.get(move)} />
    </button>
  {/each}
  {#each closed as { option, move } (move)}
    <button
      class="btn closed"
      data-closed={move}
      data-wide
      aria-disabled="true"
      onclick={() => table.props.explain(move)}
    >
      <span><Rich text={effectChip(option)} /></span>
    </button>
  {/each}
  {#if suggests}
    <button
      class={['btn primary', { highlighted: proposal.every((move) => highlighted.has(move)) }]}
      data-action="pay"
      data-suggested
      data-wide
      onclick={() => play(proposal)}
    >
      <span><Rich text={paymentLabel(table)} /></span>
    </button>
  {/if}
</PromptBar>

<style>
  .closed {
    border-style: dashed;
    opacity: 0.6;
    cursor: help;
  }
</style>
