<!-- The puzzle of the day, and all of a game's puzzles by grade. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Dots from '~icons/lucide/ellipsis';
  import Bulb from '~icons/lucide/lightbulb';
  import { language, t } from '../i18n';
  import Await from '../page/Await.svelte';
  import Banner from '../page/Banner.svelte';
  import PageLayout from '../page/PageLayout.svelte';
  import Rich from '../widgets/Rich.svelte';
  import { fetchPuzzles, goalText, GRADES, isSolved, puzzleName } from './puzzles';

  const MARKS = { solved: Check, hinted: Bulb, tried: Dots, new: null };

  let { game }: { game: string } = $props();
</script>

<Await load={() => Promise.all([fetchPuzzles(game), language.addGame(game)])}>
  {#snippet children([{ puzzles, of_the_day }])}
    {const today = $derived(puzzles.find(({ id }) => id === of_the_day)!)}
    <PageLayout title={t('puzzles.title')} width="60rem">
      <Banner {game} title={t(`${game}.title`)} subtitle={t('puzzles.title')} />
      <section class="panel v-stack">
        <header>
          <h2>{t('puzzles.today')}</h2>
          <span class="muted">{puzzleName(today)}</span>
        </header>
        <p><Rich text={goalText(game, today)} /></p>
        <div class="button-row">
          <a
            class={['btn large', { primary: !isSolved(today) }]}
            data-action="today"
            href="/puzzles/{game}/{today.id}"
          >
            {#if isSolved(today)}<Check />{t(`puzzles.status.${today.status}`)}{:else}{t(
                'puzzles.solve',
              )}{/if}
          </a>
        </div>
      </section>
      <p>{t('puzzles.intro')}</p>
      {#each GRADES as grade (grade)}
        {const graded = $derived(puzzles.filter((puzzle) => puzzle.grade === grade))}
        {#if graded.length}
          <section class="v-stack" data-grade={grade}>
            <header>
              <h2>{t(`puzzles.grade.${grade}`)}</h2>
              <span class="muted">{t(`puzzles.graded.${grade}`)}</span>
              <span class="count">
                {t('puzzles.count', {
                  solved: graded.filter(isSolved).length,
                  count: graded.length,
                })}
              </span>
            </header>
            <ul class="bare-list">
              {#each graded as { id, number, status } (id)}
                {const Mark = $derived(MARKS[status])}
                {const label = $derived(
                  t('puzzles.with-status', { number, status: t(`puzzles.status.${status}`) }),
                )}
                <li>
                  <a
                    class="btn"
                    href="/puzzles/{game}/{id}"
                    data-status={status}
                    aria-label={label}
                    title={label}
                  >
                    {number}{#if Mark}<Mark />{/if}
                  </a>
                </li>
              {/each}
            </ul>
          </section>
        {/if}
      {/each}
      <p class="key muted">
        <span><Check />{t('puzzles.status.solved')}</span>
        <span><Bulb />{t('puzzles.status.hinted')}</span>
        <span><Dots />{t('puzzles.status.tried')}</span>
      </p>
      <div><a class="btn" href="/learn/{game}">{t('learn.more')}</a></div>
    </PageLayout>
  {/snippet}
</Await>

<style>
  section {
    --gap: var(--space-3);
  }
  header,
  .key {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  .count {
    margin-left: auto;
    font-size: var(--text-sm);
    font-weight: 600;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
    gap: var(--space-2);
  }
  li a {
    gap: 2px;
    width: 100%;
    min-height: 48px;
    padding: 0;
    font-size: var(--text-md);
  }
  li [data-status='solved'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  li [data-status='hinted'] {
    border-color: var(--warning);
    background: var(--warning-soft);
  }
  .key span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
