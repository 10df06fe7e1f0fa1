<!-- Arkadia's table: the board in the middle, and the panels round it or, on a phone, under it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import Icon from './art/Icon.svelte';
  import { COLOURS } from './art/palette';
  import Board from './board/Board.svelte';
  import { flyEvents } from './board/flights';
  import { eventsOf } from './history';
  import Hand from './panels/Hand.svelte';
  import Latest from './panels/Latest.svelte';
  import Players from './panels/Players.svelte';
  import Pools from './panels/Pools.svelte';
  import Prices from './panels/Prices.svelte';
  import Prompt from './panels/Prompt.svelte';
  import Purse from './panels/Purse.svelte';
  import SellDialog from './panels/SellDialog.svelte';
  import Supply from './panels/Supply.svelte';
  import Tabs, { type Panel } from './panels/Tabs.svelte';
  import { toolKey } from './play/controls';
  import { Intent, type Tool } from './play/intent.svelte';
  import './table.css';
  import type { Step, Table } from './types';

  let table: Table = $props();

  const PANEL_FOR: Partial<Record<Step, Panel>> = {
    draw: 'supply',
    castle: 'castle',
    reserve: 'castle',
  };
  /** Panning no further than this keeps a bot's building in sight when its castle piece follows. */
  const NEWS_MARGIN_PX = 32;
  const intent = new Intent(() => table);
  if (matchMedia('(pointer: coarse)').matches) intent.device = 'touch';

  let root: HTMLElement;
  let board: Board;

  const { view, seat } = $derived(table);
  const step = $derived(table.legal.size ? view.step : null);
  const panels = $derived<Panel[]>([
    ...(seat === null ? [] : ['hand' as const]),
    'supply',
    'castle',
    'prices',
    'players',
  ]);
  let shown = $derived<Panel>((step && PANEL_FOR[step]) ?? (seat === null ? 'players' : 'hand'));

  // Placing the first worker changes the step, but the same kind stays in hand.
  const decision = $derived(
    `${seat} ${view.turn} ${view.step === 'workers' ? 'action' : view.step} ${view.pieces_due}`,
  );
  $effect.pre(() => {
    void decision;
    untrack(() => intent.clear());
  });

  $effect(() => {
    const events = eventsOf(table.events);
    untrack(() => {
      flyEvents(events, seat);
      const news = events.findLast(({ type }) => ['build', 'worker', 'castle'].includes(type));
      if (!news) return;
      // The board stays still under the finger that has just put something on it.
      const own = 'seat' in news && news.seat === seat && table.legal.size > 0;
      const how = { partly: own, margin: NEWS_MARGIN_PX };
      if (news.type === 'build') void board.show(`[data-building="${news.id}"]`, how);
      if (news.type === 'worker') void board.show(`[data-worker=${news.square}]`, how);
      if (news.type === 'castle') void board.show('[data-lot]', how);
    });
  });

  $effect(() => {
    if (step === 'castle') void board.show('[data-lot]');
  });

  $effect(() => {
    if (table.highlighted.size) void board.show('[data-whole-plan]:has([data-plan])');
  });

  const onlyDone = $derived(step === 'workers' && !intent.tool);

  // Someone playing by keyboard is taken to whatever the next decision is made with.
  $effect(() => {
    void [decision, onlyDone];
    if (step && untrack(() => intent.device) === 'keyboard') void tick().then(focusDecision);
  });

  function focusDecision(): void {
    const focused = document.activeElement;
    if (focused !== document.body && !root?.contains(focused)) return;
    if (intent.tool) return board.focus();
    const next = table.legal.has('end-turn')
      ? '[data-move=end-turn]'
      : '.legal, [data-move=done], [data-move=skip]';
    root?.querySelector<HTMLElement>(next)?.focus();
  }

  /** The shell asks for what a hint or the tutorial points at to be brought into view. */
  const opens = (panel: Panel) => (section: HTMLElement) =>
    on(section, 'reveal', () => (shown = panel));

  function onpick(tool: Tool | null): void {
    intent.pick(tool);
    const byKeyboard = tool && intent.device === 'keyboard';
    if (byKeyboard) board.focus();
    // A building's places may still be on their way.
    intent.inTurn(() => (byKeyboard ? board.focus() : board.showReach()));
  }

  function onkeydown(event: KeyboardEvent): void {
    const typing = (event.target as Element).closest('input, textarea, select, dialog');
    if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey) toolKey(intent, event);
  }

  function noteKeyboard({ key }: KeyboardEvent): void {
    // R and F are pressed with the other hand on the mouse, so they do not count.
    if (/^(Tab|Enter| |Arrow.*|n|N)$/.test(key)) intent.device = 'keyboard';
  }
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={noteKeyboard}
  onpointerdowncapture={({ pointerType }) =>
    (intent.device = pointerType === 'mouse' ? 'mouse' : 'touch')}
/>

{#snippet heading(panel: Panel | 'purse')}
  <h2>{t(`arkadia.panel.${panel}`)}</h2>
{/snippet}

<div
  class={['arkadia-table', { watching: seat === null }]}
  data-step={step}
  data-shown={shown}
  bind:this={root}
>
  <div class="area-board">
    <Board {intent} bind:this={board} />
    {#if view.turns_left !== null && view.to_move !== null}
      <p class="last-round">
        {t('arkadia.last-round', { count: view.turns_left })}
      </p>
    {/if}
  </div>
  <div class="area-prompt"><Prompt {intent} /></div>
  {#if seat !== null}
    <section class="area-hand" {@attach opens('hand')}>
      {@render heading('hand')}<Hand {intent} {seat} {onpick} />
    </section>
  {/if}
  <section class="area-supply" {@attach opens('supply')}>
    {@render heading('supply')}<Supply {intent} />
  </section>
  <section class="area-castle" {@attach opens('castle')}>
    {@render heading('castle')}<Pools {intent} {onpick} />
  </section>
  <section class="area-prices" {@attach opens('prices')}>
    {@render heading('prices')}<Prices {intent} />
  </section>
  <section class="area-purse">
    {@render heading(seat === null ? 'prices' : 'purse')}<Purse {intent} />
  </section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so the keyboard must reach it) -->
  <section
    class="area-players"
    tabindex="0"
    aria-label={t('arkadia.panel.players')}
    {@attach opens('players')}
  >
    {@render heading('players')}<Players {table} /><Latest {table} />
  </section>
  <div class="area-tabs"><Tabs {panels} players={table.players} bind:shown /></div>

  <!-- What flies across the table is copied from these. -->
  <div class="models" aria-hidden="true">
    <span data-model="card"><Icon of="card" /></span>
    <span data-model="gold"><Icon of="gold" /></span>
    <span data-model="neutral"><Icon of="worker" /></span>
    {#each COLOURS as colour (colour)}
      <span data-model={colour}><Icon of="seal" {colour} /></span>
    {/each}
    {#each view.seats, index (index)}
      <span data-model="worker-{index}"><Icon of="worker" seat={index} /></span>
    {/each}
  </div>
</div>

{#if intent.selling && seat !== null}<SellDialog {intent} {seat} />{/if}
