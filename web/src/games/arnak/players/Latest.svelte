<!-- The end of the log, newest first, in whatever room is left. The top bar has all of it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { Rich } from '$shell/widgets';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { deeds, logLine } from '../text/log';

  const MOST_EVENTS = 200;
  const MOST_LINES = 20;
  const table = getTabletop();
  const lines = $derived(deeds(table.props.history.slice(-MOST_EVENTS)).slice(-MOST_LINES));
</script>

<div class="latest" aria-hidden="true">
  {#if lines.length}<h3>{t('arnak.area.latest')}</h3>{/if}
  {#each lines.toReversed() as { deed, gains } (deed)}<p>
      <Rich text={logLine(deed, table.context)!} />
      <Signs of={gains} />
    </p>{/each}
</div>

<style>
  .latest {
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
    padding-inline: 0.4em;
    mask-image: linear-gradient(#000 calc(100% - 2em), transparent);
  }
  h3 {
    padding-block: 0.3em;
    font-size: 0.95em;
  }
  p {
    padding-block: 0.25em;
    border-top: 1px solid var(--line);
    font-size: max(12px, 0.8em);
    line-height: 1.35;
  }
</style>
