<!-- Asks for whom a seat is to be kept. -->
<script lang="ts">
  import { me } from '../account/me.svelte';
  import type { ListedPlayer } from '../api/types';
  import { t } from '../i18n';
  import Dialog from '../widgets/Dialog.svelte';
  import PlayerLabel from './PlayerLabel.svelte';
  import PlayerList from './PlayerList.svelte';

  interface Props {
    /** The players who have a seat already. */
    without: (string | null | undefined)[];
    onpick: (player: ListedPlayer) => void;
    onclose: () => void;
  }

  let { without, onpick, onclose }: Props = $props();
</script>

<Dialog title={t('invitation.invite')} {onclose}>
  <div class="v-stack">
    <p class="muted">{t('invitation.help')}</p>
    <PlayerList without={[me.id, ...without]}>
      {#snippet row(player)}
        <button type="button" class="btn quiet" onclick={() => onpick(player)}>
          <PlayerLabel {player} />
        </button>
      {/snippet}
    </PlayerList>
  </div>
</Dialog>

<style>
  /* The list shrinks as one types, and must not take the field with it. */
  div {
    height: min(26rem, 60dvh);
  }
  button {
    justify-content: start;
    width: 100%;
    min-height: 52px;
    padding-inline: var(--space-1);
  }
</style>
