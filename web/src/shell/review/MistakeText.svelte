<!-- "You played … Better: … Because …", the same on every page that tells of a mistake. -->
<script lang="ts">
  import type { GameContext } from '../game';
  import type { LoadedGame } from '../games';
  import { list, t } from '../i18n';
  import Rich from '../widgets/Rich.svelte';
  import type { Numbered } from './review';
  import SizeMark from './SizeMark.svelte';
  import { costParts, mistakeWords, stepText } from './words';

  interface Props {
    game: LoadedGame;
    context: GameContext<unknown>;
    mistake: Numbered;
    /** Whether it is the reader's. */
    own: boolean;
  }

  let { game, context, mistake, own }: Props = $props();
  const { rank, size, kind, turn, round, also, cost } = $derived(mistake);
  const { first, played, better, because } = $derived(
    mistakeWords(game, mistake, context, own ? t('why.your-plan') : undefined),
  );
</script>

<div class="mistake">
  <div class="heading">
    <SizeMark {size} number={rank} />
    <div>
      <h3>{t(`${game.name}.mistake.${kind}`)}</h3>
      <p class="muted">
        {t(`review.size.${size}`)} · {stepText(game.name, turn, round)}
        {#if also.length}
          · {t('review.also', {
            count: also.length,
            turns: list(also.map((step) => String(step + 1))),
          })}
        {/if}
      </p>
    </div>
  </div>
  <ul class="bare-list" data-cost>
    {#each costParts(game.name, cost) as part (part)}<li>{part}</li>{/each}
  </ul>
  <dl>
    {#if first}
      <dt>{t('review.first')}</dt>
      <dd><Rich text={first} /></dd>
    {/if}
    <dt class="played">{t(own ? 'review.you-played' : 'review.played')}</dt>
    <dd data-played><Rich text={played} /></dd>
    <dt class="better">{t('review.better')}</dt>
    <dd data-better><Rich text={better} /></dd>
    <dt>{t('review.because')}</dt>
    <dd data-because>
      {#each because as text, index (index)}<p><Rich {text} /></p>{/each}
    </dd>
  </dl>
</div>

<style>
  .mistake {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.4;
    container-type: inline-size;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .muted {
    font-size: var(--text-xs);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  li {
    padding: 1px var(--space-2);
    border-radius: 99px;
    background: var(--surface-sunken);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
  li:first-child {
    font-weight: 700;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px var(--space-3);
  }
  dt {
    color: var(--ink-soft);
    font-weight: 700;
  }
  [data-because] {
    display: grid;
    gap: 3px;
  }
  [data-because] p:not(:only-child) {
    display: list-item;
    margin-left: 1em;
  }
  .played {
    color: var(--danger);
  }
  .better {
    color: var(--accent);
  }
  @container (width < 26rem) {
    dl {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
    }
    dd + dt {
      margin-top: 6px;
    }
  }
</style>
