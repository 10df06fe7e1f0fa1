<script lang="ts">
  import { onMount } from 'svelte';
  import { isRefusal } from '../api/client';
  import { problemText } from '../api/problems';
  import type { Review, TableInfo } from '../api/types';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';
  import Banner from '../site/Banner.svelte';
  import Site from '../site/Site.svelte';
  import Findings from './Findings.svelte';
  import { analysisOf, fetchReview, startReview } from './review';

  const POLL_MS = 1000;

  let { table, game }: { table: TableInfo; game: LoadedGame } = $props();
  let review = $state.raw<Review | null>(null);
  let fault = $state.raw<unknown>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let mounted = true;
  const analysis = $derived(review?.status === 'done' ? analysisOf(review) : null);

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

<Site title={t('review.title')} width="60rem">
  <Banner game={game.name} title={t('review.title')} subtitle={t(`${game.name}.title`)} />
  {#if analysis?.turns.length}
    <Findings {table} {game} {analysis} />
  {:else}
    <div class="panel v-stack">
      {#if fault}
        <p class="fault" role="alert">{problemText(fault)}</p>
      {:else if analysis}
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
</Site>

<style>
  progress {
    width: 100%;
    height: 24px;
  }
</style>
