<script lang="ts">
  import { onMount, tick } from 'svelte';
  import LineView from '../advice/LineView.svelte';
  import type { LineFrame } from '../advice/plans';
  import { api, isRefusal, reply } from '../api/client';
  import { problemText } from '../api/problems';
  import type { Review, TableInfo } from '../api/types';
  import type { Options } from '../game';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';
  import Banner from '../page/Banner.svelte';
  import PageLayout from '../page/PageLayout.svelte';
  import { playersOf } from '../players';
  import Findings from './Findings.svelte';
  import { fetchReview, findingsOf, seatAsked, startReview, type Numbered } from './review';

  const POLL_MS = 1000;

  let { table, game }: { table: TableInfo; game: LoadedGame } = $props();
  let review = $state.raw<Review | null>(null);
  let fault = $state.raw<unknown>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let mounted = true;
  let line = $state.raw<{ frames: LineFrame[]; index: number; scrolled: number } | null>(null);
  const findings = $derived(review?.status === 'done' ? findingsOf(review) : null);
  const context = $derived({
    catalogue: game.catalogue,
    players: playersOf(table, findings?.turns[0]?.expected.length),
    seat: seatAsked(table),
    options: table.options as Options,
  });

  async function openLine({ index }: Numbered): Promise<void> {
    const params = {
      path: { table_id: table.id, number: index },
      query: { plan: 'better' },
    } as const;
    const { frames } = await reply(
      api.GET('/api/v1/tables/{table_id}/review/mistakes/{number}/line', { params }),
    );
    line = { frames: frames as unknown as LineFrame[], index, scrolled: scrollY };
  }

  function closeLine(): void {
    const { scrolled } = line!;
    line = null;
    void tick().then(() => scrollTo(0, scrolled));
  }

  async function follow(request: typeof fetchReview): Promise<void> {
    try {
      review = await request(table.id);
      fault = null;
    } catch (error) {
      fault = error;
    }
    // The work survives a restart of the server, so the page waits one out.
    const again = fault ? isRefusal(fault, 'offline') : review?.status === 'running';
    if (again && mounted) timer = setTimeout(follow, POLL_MS, fault ? request : fetchReview);
  }

  onMount(() => {
    follow(startReview);
    return () => {
      mounted = false;
      clearTimeout(timer);
    };
  });
</script>

{#if line}
  <LineView
    {game}
    {context}
    frames={line.frames}
    opener="[data-mistake='{line.index}'] [data-action=line]"
    close={closeLine}
  />
{:else}
  <PageLayout title={t('review.title')} width="66rem">
    <Banner game={game.name} title={t('review.title')} subtitle={t(`${game.name}.title`)} />
    {#if findings?.turns.length}
      <Findings
        {table}
        {game}
        {context}
        review={findings}
        showLine={openLine}
        afresh={() => follow((id) => startReview(id, true))}
      />
    {:else}
      <div class="panel v-stack">
        {#if fault}
          <p class="fault" role="alert">{problemText(fault)}</p>
        {:else if findings}
          <p>{t('review.empty')}</p>
        {:else if review?.status === 'failed'}
          <p class="fault" role="alert">{t('review.failed')}</p>
          <div>
            <button class="btn" onclick={() => follow(startReview)}>{t('common.retry')}</button>
          </div>
        {:else}
          <label class="field">
            <span>
              {t('review.progress', { done: review?.done ?? 0, total: review?.total ?? 0 })}
            </span>
            <progress max={review?.total || 1} value={review?.done ?? 0}></progress>
          </label>
          <p class="muted">{t('review.background')}</p>
        {/if}
      </div>
    {/if}
    <div class="button-row">
      <a class="btn" href="/table/{table.id}">{t('nav.table')}</a>
      <a class="btn" href="/table/{table.id}/replay">{t('replay.title')}</a>
    </div>
  </PageLayout>
{/if}

<style>
  progress {
    width: 100%;
    height: 24px;
  }
</style>
