<!-- Opens beside a clicked thing: what it is, and a button for each move that it can make. -->
<script lang="ts">
  import { computePosition, flip, offset, shift } from '@floating-ui/dom';
  import { t } from '$shell/i18n';
  import { RatingMark, Rich } from '$shell/widgets';
  import Detail from '../parts/Detail.svelte';
  import { moveLabel } from './labels';
  import { getTabletop, type Click } from './tabletop.svelte';

  let { click }: { click: Click } = $props();
  const table = getTabletop();
  let at = $state.raw({ x: 0, y: 0 });

  function open(dialog: HTMLDialogElement): void {
    dialog.showModal();
    const middleware = [offset(10), flip(), shift({ padding: 8, crossAxis: true })];
    void computePosition(click.anchor, dialog, { strategy: 'fixed', middleware }).then(
      (position) => (at = position),
    );
  }

  // Not left to the close event, which comes a frame late and could shut the next menu.
  function close(from: Element, move?: string): void {
    from.closest('dialog')!.close();
    table.menu = null;
    if (move) void table.make(move);
  }
</script>

<dialog
  aria-label={click.about.title}
  style:--x="{at.x}px"
  style:--y="{at.y}px"
  oncancel={({ currentTarget }) => close(currentTarget)}
  onclick={({ target, currentTarget }) => target === currentTarget && close(currentTarget)}
  {@attach open}
>
  <div class="sheet">
    <Detail about={click.about} catalogue={table.catalogue} />
    <div class="moves">
      {#each click.moves as move (move)}
        <button
          class={[
            'btn',
            { primary: click.moves.length === 1, highlighted: table.props.highlighted.has(move) },
          ]}
          data-move={move}
          onclick={({ currentTarget }) => close(currentTarget, move)}
        >
          <span><Rich text={moveLabel(move, table)} /></span>
          <RatingMark rating={table.props.ratings?.get(move)} />
        </button>
      {/each}
      <button class="btn quiet" onclick={({ currentTarget }) => close(currentTarget)}>
        {t('common.close')}
      </button>
    </div>
  </div>
</dialog>

<style>
  dialog {
    position: fixed;
    inset: var(--y) auto auto var(--x);
    width: max-content;
    max-width: 25rem;
    margin: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-2);
    font-size: var(--text-md);
  }
  dialog::backdrop {
    background: rgb(10 16 15 / 0.2);
  }
  .sheet,
  .moves {
    display: grid;
    gap: 6px;
  }
  .sheet {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-1);
  }
  @media (max-width: 700px) {
    dialog {
      inset: auto 0 0;
      width: 100%;
      max-width: none;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }
  }
</style>
