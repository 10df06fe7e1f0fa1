<!-- What the player acts with: cards, workers and banners. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { bestRating, ratedLabel, RatingMark, tooltip } from '$shell/widgets';
  import Icon from '../art/Icon.svelte';
  import type { Crew, Intent, Tool } from '../play/intent.svelte';
  import { cardMove } from '../play/moves';
  import { cardName } from '../text/names';
  import type { Card } from '../types';
  import CardFace from './CardFace.svelte';

  interface Props {
    intent: Intent;
    seat: number;
    onpick: (tool: Tool | null) => void;
  }

  let { intent, seat, onpick }: Props = $props();

  const { view, legal, highlighted, ratings, explain } = $derived(intent.table);
  const mine = $derived(view.seats[seat]);
  const tool = $derived(intent.tool);
  const canSell = $derived(intent.canSell);

  function pickCard(card: Card, slot: number): void {
    if (!legal.has(cardMove(card))) return explain(cardMove(card));
    onpick(tool?.kind === 'card' && tool.slot === slot ? null : { kind: 'card', card, slot });
  }

  function pickCrew(kind: Crew): void {
    if (intent.offers(kind))
      return onpick(tool?.kind === kind && view.step === 'action' ? null : { kind });
    const open = [view.lot, ...view.buildings].flatMap((building) => building.open);
    explain(`${kind} ${open[0] ?? view.lot.corner}`);
  }
</script>

<div class="hand">
  <div class="cards" data-hand>
    {#each mine.hand ?? [] as card, slot (slot)}
      {const move = $derived(cardMove(card))}
      {const held = $derived(tool?.kind === 'card' && tool.slot === slot)}
      <button
        class={['card', { legal: legal.has(move), highlighted: highlighted.has(move) && !held }]}
        aria-label={ratedLabel(cardName(card), ratings?.get(move))}
        aria-pressed={held}
        aria-disabled={!legal.has(move)}
        data-move={move}
        {@attach tooltip(cardName(card))}
        onclick={() => pickCard(card, slot)}
      >
        <CardFace {card} layout={view.layout} />
        <RatingMark pinned rating={ratings?.get(move)} />
      </button>
    {:else}
      <p>{t('arkadia.hand.empty')}</p>
    {/each}
  </div>

  <div class="pieces">
    {#each ['worker', 'neutral'] as const as kind (kind)}
      {const neutral = $derived(kind === 'neutral')}
      {const count = $derived((neutral ? mine.neutrals : mine.workers) ?? 0)}
      <button
        class={[
          'piece',
          {
            legal: intent.offers(kind),
            highlighted: intent.plan[kind].length > 0 && tool?.kind !== kind,
            none: !count,
          },
        ]}
        aria-pressed={tool?.kind === kind}
        aria-disabled={!intent.offers(kind)}
        data-crew={kind}
        {@attach tooltip(t(`arkadia.key.${kind}.text`))}
        onclick={() => intent.inTurn(() => pickCrew(kind))}
      >
        <span data-glide={neutral ? undefined : 'own-workers'}>
          <Icon of="worker" seat={neutral ? null : seat} />
        </span>
        <b>{count}</b>
        <small>{t(`arkadia.hand.${kind}`, { count })}</small>
        <RatingMark pinned rating={bestRating(ratings, (move) => move.startsWith(`${kind} `))} />
      </button>
    {/each}
    <button
      class={[
        'piece',
        {
          legal: canSell,
          highlighted: highlighted.has('banner') || Object.keys(intent.plan.sales).length > 0,
          none: !mine.banners,
        },
      ]}
      aria-disabled={!canSell}
      data-banners
      {@attach tooltip(t('arkadia.key.banner.text'))}
      onclick={() => intent.inTurn(() => (canSell ? (intent.selling = true) : explain('banner')))}
    >
      <span><Icon of="banner" {seat} /></span>
      <b>{mine.banners}</b>
      <small>{t('arkadia.hand.banner', { count: mine.banners })}</small>
      <RatingMark pinned rating={bestRating(ratings, (move) => /^(banner|sell)/.test(move))} />
    </button>
  </div>
</div>

<style>
  .hand,
  .cards,
  .pieces {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
  }
  .hand {
    column-gap: calc(var(--gap) * 1.5);
  }
  .cards {
    justify-content: start;
    width: calc(4 * var(--card) + 3 * var(--gap));
  }
  p {
    flex: 1;
    font-size: var(--text-sm);
    text-align: center;
  }
  .card,
  .piece {
    position: relative;
  }
  .card {
    border-radius: calc(var(--card) / 11);
    transition: translate 0.12s;
  }
  .card.legal:hover {
    translate: 0 -3px;
  }
  .card[aria-pressed='true'],
  .card[aria-pressed='true']:hover {
    translate: 0 -8px;
  }
  .piece {
    --icon: calc(var(--card) * 0.52);
    display: grid;
    place-content: center;
    justify-items: center;
    width: max(50px, var(--card) * 0.78);
    height: calc(var(--card) * 1.28);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    color: var(--ink);
    line-height: 1.15;
  }
  .piece > span {
    display: flex;
  }
  .piece b {
    font-size: calc(var(--card) * 0.16 + 7px);
  }
  small {
    color: var(--ink-soft);
    font-size: clamp(11px, var(--card) / 7, 12px);
  }
  .none span {
    opacity: 0.35;
  }
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 5px #1478e6,
      0 0 0 6px #fff,
      var(--shadow-2);
  }
  /* The two kinds of worker share a column, which leaves the cards wide enough to read. */
  @container table (max-width: 700px) or (max-height: 520px) {
    .pieces {
      display: grid;
      grid-template: 44px 44px / auto auto;
      grid-auto-flow: column;
    }
    .piece {
      --icon: 26px;
      width: 50px;
      height: 100%;
    }
    .piece b {
      font-size: 1rem;
    }
    [data-crew] {
      --mark-top: calc(100% - 16px);
      grid-template-columns: auto auto;
      align-items: center;
    }
    [data-crew] small {
      grid-column: span 2;
    }
    [data-banners] {
      grid-row: span 2;
    }
  }
</style>
