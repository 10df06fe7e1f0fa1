<!-- The ways on from the analysis board: a link to share, the editor, a game, the replay. -->
<script lang="ts">
  import Replay from '~icons/lucide/history';
  import Menu from '~icons/lucide/menu';
  import Edit from '~icons/lucide/pencil';
  import Share from '~icons/lucide/share-2';
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
  import type { ScratchBoard } from '../scratch/board.svelte';
  import PlayOn from '../scratch/PlayOn.svelte';
  import { addressOf, openAt, type Spot } from '../scratch/spot';
  import BarButton from '../table/frame/BarButton.svelte';
  import Action from '../widgets/Action.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import ShareLink from '../widgets/ShareLink.svelte';

  interface Props {
    board: ScratchBoard;
    /** With its branches. */
    spot: Spot;
    evaluating: boolean;
  }

  let { board, spot, evaluating = $bindable() }: Props = $props();
  let open = $state(false);
  const { source } = $derived(spot);
  const show = () => (open = true);
</script>

<BarButton Icon={Share} label={t('editor.share')} spare onclick={show} />
<BarButton Icon={Menu} label={t('menu.title')} data-action="menu" onclick={show} />

{#if open}
  <Dialog title={t('analysis.title')} width="34rem" onclose={() => (open = false)}>
    <div class="v-stack">
      {#await addressOf('/analysis', spot) then address}
        <ShareLink label={t('analysis.link')} url={server.info.base_url + address} />
      {/await}
      {#if source.kind === 'replay' && source.known_to !== null}
        <p class="muted">{t('analysis.dealt-afresh')}</p>
      {/if}
      <div class="button-row">
        {#if !board.result}
          <PlayOn spot={board.spot} players={board.context.players} seat={board.seat} />
          <Action data-action="edit" run={() => openAt(`/editor/${board.game.name}`, board.spot)}>
            <Edit />{t('analysis.edit')}
          </Action>
        {/if}
        {#if source.kind === 'replay'}
          <a class="btn" href="/table/{source.table}/replay?step={source.step}">
            <Replay />{t('replay.title')}
          </a>
        {/if}
      </div>
      <label class="check">
        <input type="checkbox" bind:checked={evaluating} />{t('analysis.evaluate')}
      </label>
      <p class="muted">{t('analysis.fair')} {t('analysis.key')}</p>
    </div>
  </Dialog>
{/if}
