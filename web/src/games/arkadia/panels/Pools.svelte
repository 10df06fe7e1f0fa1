<!-- The castle pieces that can be chosen now, and those that wait for later floors. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { bestRating, ratedLabel, RatingMark } from '$shell/widgets';
  import Icon from '../art/Icon.svelte';
  import { COLOURS } from '../art/palette';
  import type { Intent, Tool } from '../play/intent.svelte';
  import { colourName } from '../text/names';
  import type { Colour, Colours } from '../types';

  let { intent, onpick }: { intent: Intent; onpick: (tool: Tool) => void } = $props();

  const { view, legal, highlighted, ratings, explain } = $derived(intent.table);
  const { floor, pools, heap, source, squares } = $derived(view.castle);
  const reserving = $derived(view.step === 'reserve');
  const piles = $derived([
    ...pools
      .map((pieces, index) => ({ pieces, name: t('arkadia.castle.pool', { floor: index + 1 }) }))
      .slice(floor - 1),
    ...(heap ? [{ pieces: heap, name: t('arkadia.castle.heap') }] : []),
  ]);
  const current = $derived(
    heap && (reserving || source === 'heap') ? piles[piles.length - 1] : piles[0],
  );
  const free = $derived(squares.filter((spot) => spot.pieces.length < floor));
  const built = $derived(squares.length - free.length);

  const usable = (colour: Colour) =>
    legal.has(`reserve ${colour}`) || intent.offers(`castle ${colour}`);
  const label = (pieces: Colours, colour: Colour) =>
    t('arkadia.name.pieces', { colour: colourName(colour), count: pieces[colour] });

  function pick(colour: Colour): void {
    if (reserving) intent.try(`reserve ${colour}`);
    else if (usable(colour)) onpick({ kind: 'piece', colour });
    else explain(`castle ${colour} ${free[0]?.number ?? 1}`);
  }
</script>

<div class="pools" data-pools>
  <p class="progress">
    <span>{t('arkadia.castle.progress', { floor, built, total: squares.length })}</span>
    <span class="stones" aria-hidden="true">
      {#each squares, index (index)}<i class={{ laid: index < built }}></i>{/each}
    </span>
  </p>
  <div class="current" role="group" aria-label={current.name}>
    {#each COLOURS as colour (colour)}
      {const held = $derived(intent.tool?.kind === 'piece' && intent.tool.colour === colour)}
      {const planned = $derived(intent.plan.pieces.some((piece) => piece.colour === colour))}
      {const rating = $derived(
        bestRating(ratings, (move) => /^(castle|reserve) /.test(move) && move.includes(colour)),
      )}
      <button
        class={{
          legal: usable(colour),
          highlighted: (planned && !held) || highlighted.has(`reserve ${colour}`),
          none: !current.pieces[colour],
        }}
        aria-label={ratedLabel(label(current.pieces, colour), rating)}
        aria-pressed={held}
        aria-disabled={!usable(colour)}
        data-piece={colour}
        onclick={() => intent.inTurn(() => pick(colour))}
      >
        <span data-glide="pool-{colour}"><Icon of="piece" {colour} /></span>
        <b>{current.pieces[colour]}</b>
        <RatingMark pinned {rating} />
      </button>
    {/each}
  </div>
  <dl>
    {#each piles.filter((pile) => pile !== current) as { name, pieces } (name)}
      <div>
        <dt>{name}</dt>
        {#each COLOURS as colour (colour)}
          <dd>
            <span role="img" aria-label={label(pieces, colour)}>
              <Icon of="piece" {colour} count={pieces[colour]} />
            </span>
          </dd>
        {/each}
      </div>
    {/each}
  </dl>
</div>

<style>
  .pools {
    display: grid;
    gap: var(--space-2);
  }
  .progress {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  .stones {
    display: flex;
    align-items: end;
    gap: 2px;
  }
  i {
    width: 8px;
    height: 6px;
    border-radius: 1px;
    background: var(--line);
  }
  .laid {
    height: 12px;
    background: var(--accent);
  }
  .current {
    --icon: 42px;
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 7px;
  }
  button {
    position: relative;
    display: grid;
    justify-items: center;
    padding-top: 4px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    line-height: 1.3;
  }
  button span {
    display: flex;
  }
  .none span {
    opacity: 0.3;
  }
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 5px #1478e6;
  }
  dl {
    --icon: 20px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  dl div {
    display: grid;
    grid-template-columns: 1fr repeat(4, auto);
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  @container table (max-width: 700px) or (max-height: 520px) {
    .pools {
      grid-template-columns: minmax(197px, 1fr) auto;
      align-items: center;
      row-gap: var(--space-1);
    }
    .progress {
      grid-column: 1 / -1;
      justify-content: start;
    }
    .current {
      --icon: 34px;
      gap: 7px;
    }
    dl {
      --icon: 16px;
      font-size: 11px;
    }
    dl div {
      gap: 2px;
    }
    dt {
      margin-right: 2px;
      padding-right: 4px;
      border-right: 1px solid var(--line-strong);
    }
  }
  @container table (max-width: 379px) {
    .progress {
      grid-column: 1;
    }
    .stones {
      display: none;
    }
    dl {
      --icon: 14px;
      grid-area: 1 / 2 / span 2;
      line-height: 1.15;
    }
    dl div {
      grid-template-columns: repeat(4, auto);
      gap: 0;
    }
    dt {
      grid-column: 1 / -1;
      border: 0;
    }
  }
</style>
