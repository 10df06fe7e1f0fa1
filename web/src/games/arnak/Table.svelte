<!-- The whole table: side by side on a wide screen, stacked on a tablet, in tabs on a phone. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from '$shell/i18n';
  import CardRow from './board/CardRow.svelte';
  import Flights from './board/Flights.svelte';
  import Island from './board/Island.svelte';
  import Pane from './board/Pane.svelte';
  import Temple from './board/Temple.svelte';
  import LeaderDialog from './leaders/LeaderDialog.svelte';
  import OwnLeader from './leaders/OwnLeader.svelte';
  import { areaOfDecision, areaOfEvents, type Area } from './play/areas';
  import { refocus, steer } from './play/keyboard';
  import MoveMenu from './play/MoveMenu.svelte';
  import Prompt from './play/Prompt.svelte';
  import { setTabletop, Tabletop } from './play/tabletop.svelte';
  import Tabs from './play/Tabs.svelte';
  import Tray from './play/Tray.svelte';
  import Hand from './players/Hand.svelte';
  import Latest from './players/Latest.svelte';
  import OwnBoard from './players/OwnBoard.svelte';
  import OwnPiles from './players/OwnPiles.svelte';
  import Panel from './players/Panel.svelte';
  import RivalPanel from './players/RivalPanel.svelte';
  import Summary from './players/Summary.svelte';
  import Trophies from './players/Trophies.svelte';
  import type { Props } from './types';

  const props: Props = $props();
  const table = setTabletop(new Tabletop(() => props));

  /** How long a tab that the player picked stays, whatever the others do. */
  const BROWSING_MS = 6000;
  let root: HTMLElement;
  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let tab = $state<Area>('island');
  let pickedAt = -BROWSING_MS;
  let byKeyboard = false;

  const phone = $derived(width <= 700 || height <= 520);
  const others = $derived([...table.view.players.keys()].filter((seat) => seat !== table.front));

  function pick(area: Area): void {
    tab = area;
    pickedAt = performance.now();
  }

  $effect(() => {
    const { view, events } = props;
    const targets = [...table.offers.keys()];
    const browsing = performance.now() - pickedAt < BROWSING_MS;
    untrack(() => {
      tab = areaOfDecision(view, targets) ?? (browsing ? tab : (areaOfEvents(events) ?? tab));
      if (byKeyboard && targets.length) void tick().then(() => refocus(root));
    });
  });

  // An open menu lists moves of the position that it was opened in.
  $effect(() => {
    void props.legal;
    untrack(() => table.menu?.moves.length && (table.menu = null));
  });

  function listen(element: HTMLElement): void {
    element.addEventListener('reveal', ({ target }) => {
      const area = (target as Element).closest<HTMLElement>('[data-area]')?.dataset.area;
      if (area) pick(area as Area);
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    byKeyboard = true;
    steer(event, root);
  }

  const away = (area: Area) => phone && tab !== area;
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeyboard = false)} />

<div class={['felt', { snake: table.snake }]} bind:offsetWidth={width} bind:offsetHeight={height}>
  <div class={['arnak', { led: table.leader }]} bind:this={root} {@attach listen}>
    <div class="prompt" data-key="0"><div><Tray /><Prompt /></div></div>
    <div class="hand"><Hand /></div>
    <div class="board"><OwnBoard compact={phone} /></div>
    {#if table.leader}<div class="leader" data-area="leader" data-key="7" hidden={away('leader')}>
        <OwnLeader compact={phone} />
      </div>{/if}
    {#if !phone}<div class="piles"><OwnPiles /></div>{/if}
    <div class="market" data-area="market" data-key="3" hidden={away('market')}><CardRow /></div>
    <div class="island" data-area="island" data-key="4" hidden={away('island')}>
      <Pane zoomable={phone} leastHeight={390}><Island /></Pane>
    </div>
    <div class="temple" data-area="temple" data-key="5" hidden={away('temple')}>
      <Pane zoomable={phone} leastHeight={390}><Temple /></Pane>
    </div>
    <section
      class="players"
      aria-label={t('arnak.tab.players')}
      data-area="players"
      data-key="6"
      hidden={away('players')}
    >
      {#if table.view.rival}<RivalPanel rival={table.view.rival} />{/if}
      {#each others as seat (seat)}<Summary {seat} />{/each}
      {#if phone}<Panel seat={table.front}>
          <div class="line"><Trophies board={table.board} /></div>
        </Panel>
        <div class="piles"><OwnPiles /></div>
      {:else}
        <Latest />
      {/if}
    </section>
    {#if phone}<div class="tabs"><Tabs shown={tab} onpick={pick} /></div>{/if}
    {#if table.guide !== null}<LeaderDialog
        seat={table.guide}
        onclose={() => (table.guide = null)}
      />{/if}
    {#if table.menu}<MoveMenu click={table.menu} />{/if}
    <Flights />
  </div>
</div>

<style>
  .felt {
    --tint: #7d9a4a;
    height: 100%;
    overflow: hidden auto;
    background:
      repeating-linear-gradient(45deg, #00000006 0 2px, transparent 2px 5px),
      color-mix(in srgb, var(--tint) 14%, var(--page));
  }
  .snake {
    --tint: #5b5a9a;
  }
  .arnak {
    position: relative;
    display: grid;
    grid-template:
      'market market temple players' 9.4em
      'island island temple players' minmax(0, 1fr)
      'prompt prompt temple players' calc(var(--target) + 10px)
      'board hand hand piles' 9.8em
      / 27em minmax(0, 1fr) 24em 14.4em;
    gap: 0.5em;
    height: max(100%, 520px);
    padding: 0.5em;
    overflow: clip;
    font-size: clamp(11px, min(100cqw / 90, 100cqh / 53.5), 24px);
    user-select: none;
  }
  .led {
    grid-template:
      'market market temple temple players' 9.4em
      'island island temple temple players' minmax(0, 1fr)
      'island island temple temple piles' 3.9em
      'prompt prompt temple temple piles' calc(var(--target) + 10px)
      'board hand hand leader leader' 9.8em
      / 27em minmax(0, 1fr) 18.5em 5em 14.4em;
  }
  .leader {
    grid-area: leader;
    min-height: 0;
  }
  [hidden] {
    display: none !important;
  }
  .market {
    grid-area: market;
    container-type: size;
  }
  .island {
    grid-area: island;
  }
  .temple {
    grid-area: temple;
  }
  .island,
  .temple {
    min-height: 0;
    border-radius: var(--radius);
    box-shadow:
      0 0 0 1px #1c150a,
      var(--shadow-2);
  }
  .players {
    grid-area: players;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    margin: -3px;
    padding: 3px;
    overflow: hidden auto;
  }
  .hand {
    grid-area: hand;
    z-index: 6;
    min-width: 0;
  }
  .board {
    grid-area: board;
    min-width: 0;
  }
  .piles {
    grid-area: piles;
  }
  /* A long prompt, or the tray, grows upwards over the board, so that nothing shifts. */
  .prompt {
    grid-area: prompt;
    position: relative;
    z-index: 7;
    pointer-events: none;
  }
  .prompt > div {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
  .prompt > div > :global(*) {
    pointer-events: auto;
  }

  /* A laptop's low window: the cards for sale stand beside the island. */
  @container table (min-aspect-ratio: 1.85) and (min-height: 521px) and (max-height: 740px) {
    .arnak {
      grid-template:
        'market island island temple players' minmax(0, 1fr)
        'market prompt prompt temple players' calc(var(--target) + 10px)
        'board board hand temple piles' 9.8em
        / 15.4em 9.6em minmax(0, 1fr) 23em 14.4em;
      font-size: clamp(11px, min(100cqw / 100, 100cqh / 46), 24px);
    }
    .led {
      grid-template:
        'market island island temple players' minmax(0, 1fr)
        'market island island temple piles' 3.6em
        'market prompt prompt temple piles' calc(var(--target) + 10px)
        'board board hand temple leader' 9.8em
        / 15.4em 9.6em minmax(0, 1fr) 22em 19em;
    }

    /* Where the temple can spare the height, the hand runs on under it. */
    @container table (min-height: 680px) {
      .led {
        grid-template-areas:
          'market island island temple players'
          'market island island temple piles'
          'market prompt prompt temple piles'
          'board board hand hand leader';
        grid-template-columns: 15.4em 9.6em minmax(0, 1fr) 24em 19em;
      }
    }
  }

  @container table (min-width: 701px) and (max-aspect-ratio: 1.1) {
    .arnak {
      grid-template:
        'players players players players' auto
        'market market market market' 9.8em
        'island island temple temple' minmax(560px, 1fr)
        'prompt prompt prompt prompt' calc(var(--target) + 10px)
        'board hand hand piles' 9.8em
        / 19em minmax(0, 1fr) 14em 9em;
      height: auto;
      min-height: 100%;
      font-size: min(100cqw / 57, 100cqh / 76);
    }
    .led {
      grid-template:
        'players players players players' auto
        'market market market market' 9.8em
        'island island temple temple' minmax(560px, 1fr)
        'prompt prompt prompt prompt' calc(var(--target) + 10px)
        'hand hand hand hand' 7.4em
        'board leader leader piles' 9.8em
        / 23em minmax(0, 1fr) 14em 9em;
      font-size: min(100cqw / 57, 100cqh / 88);
    }
    .hand {
      font-size: 0.74em;
    }
    .board {
      --stock-size: 1em;
      --own-helper: max(44px, 3.5em);
    }
    .piles {
      font-size: 0.85em;
    }
    .players {
      flex-direction: row;
    }
    .players > :global(*) {
      flex: 1 1 0;
    }
    .players:has(> :global(:nth-child(4))) > :global(.latest) {
      display: none;
    }
  }

  @container table (max-width: 700px) or (max-height: 520px) {
    .arnak {
      grid-template:
        'stage' minmax(0, 1fr)
        'prompt' 54px
        'hand' 100px
        'board' 54px
        'tabs' 44px / 100%;
      gap: 0;
      height: max(100%, 480px);
      padding: 0;
      font-size: clamp(12px, 100cqw / 26, 16px);
    }
    .market,
    .island,
    .temple,
    .leader,
    .players {
      grid-area: stage;
      border-radius: 0;
    }
    .players {
      --heading-height: 44px;
      --summary-helper: 44px;
      --rival-tile: 22px;
      margin: 0;
      padding: 8px;
    }
    .piles {
      flex: 0 0 8.5em;
    }
    .hand {
      font-size: 10px;
    }
    .tabs {
      grid-area: tabs;
    }
  }

  /* A phone on its side. */
  @container table (max-height: 520px) and (min-width: 660px) {
    .arnak {
      grid-template:
        'stage prompt' minmax(54px, 1fr)
        'stage hand' 100px
        'stage board' 54px
        'stage tabs' 44px / minmax(0, 1fr) min(390px, 50%);
      height: 100%;
      font-size: clamp(12px, 100cqw / 56, 15px);
    }
  }
</style>
