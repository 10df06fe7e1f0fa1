<!-- What the game is waiting for, with a button for each move that has no thing to click. -->
<script lang="ts">
  import { rich, t } from '$shell/i18n';
  import { confirm, PromptBar, Rich } from '$shell/widgets';
  import { amountChip } from '../text/chips';
  import { moveLabel, paymentLabel, promptText } from './labels';
  import { getTabletop } from './tabletop.svelte';

  const table = getTabletop();
  const { play, proposal, highlighted, previews, legal } = $derived(table.props);
  const pending = $derived(table.view.pending?.do);
  const suggests = $derived(table.paying && pending !== 'save-icon');
  const buttons = $derived(
    (table.offers.get(null) ?? [])
      .filter((move) => move !== 'end-turn')
      .sort((a, b) => Number(a === 'decline') - Number(b === 'decline')),
  );
  const leftover = $derived(
    table.view.icons.length && !table.paying
      ? [' ', rich('arnak.prompt.leftover', { icons: amountChip(table.view.icons) })]
      : '',
  );

  /** What passing now would cost, in words; empty when nothing is lost by it. */
  function losses(move: string): string[] {
    if (!previews.pass) return [];
    const assistants = [...legal].filter((each) => each.startsWith('assistant ')).length;
    const { fear, archaeologists, cards } = previews.pass;
    const counts = move === 'pass' ? { fear, archaeologists, cards, assistants } : { fear };
    return Object.entries(counts)
      .filter(([, n]) => n > 0)
      .map(([kind, n]) => t(`arnak.pass.${kind}`, { n }));
  }

  async function make(move: string): Promise<void> {
    const text = move === 'pass' || move === 'choose pass' ? losses(move).join(' ') : '';
    const question = { title: t('arnak.pass.title'), text, action: t('arnak.pass.anyway') };
    if (!text || (await confirm(question))) await play([move]);
  }
</script>

<PromptBar text={[promptText(table), leftover]}>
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
      onclick={() => make(move)}
    >
      <span><Rich text={moveLabel(move, table)} /></span>
    </button>
  {/each}
  {#if suggests}
    <button
      class={['btn primary', { highlighted: proposal.every((move) => highlighted.has(move)) }]}
      data-action="pay"
      data-suggested
      onclick={() => play(proposal)}
    >
      <span><Rich text={paymentLabel(table)} /></span>
    </button>
  {/if}
</PromptBar>
