<!-- One player on the club's page, with what the operator can do about them. -->
<script lang="ts">
  import { me } from '../account/me.svelte';
  import RecoveryLink from '../account/RecoveryLink.svelte';
  import { api, reply } from '../api/client';
  import { attempt } from '../api/problems';
  import { server } from '../api/server.svelte';
  import type { ListedPlayer } from '../api/types';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import { confirm } from '../widgets/popups.svelte';
  import { club } from './club.svelte';
  import PlayerLabel from './PlayerLabel.svelte';

  let { player, onremoved }: { player: ListedPlayer; onremoved: () => void } = $props();
  const request = $derived({ params: { path: { player: player.id } } });
  let member = $derived(player.member);

  async function setMember(wanted: boolean): Promise<void> {
    member = wanted;
    const path = '/api/v1/players/{player}/member';
    const change = () => reply(wanted ? api.PUT(path, request) : api.DELETE(path, request));
    if ((await attempt(change)) === null) member = !wanted;
  }

  async function remove(): Promise<void> {
    const action = t('club.remove');
    const text = t('club.remove-question', { name: player.name });
    if (!(await confirm({ title: t('club.remove-title'), text, action, danger: true }))) return;
    await reply(api.DELETE('/api/v1/players/{player}', request));
    onremoved();
  }
</script>

<div class="row" data-player={player.id}>
  <PlayerLabel {player} />
  {#if server.info.operator}
    <div class="button-row">
      {#if club.info?.closed}
        <label class="check">
          <input type="checkbox" bind:checked={() => member, setMember} />{t('club.member')}
        </label>
      {/if}
      {#if player.id !== me.id}
        <RecoveryLink player={player.id} name={player.name} />
        <Action class="danger" data-action="remove-player" run={remove}>{t('club.remove')}</Action>
      {/if}
    </div>
  {/if}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1) var(--space-3);
    min-height: 52px;
    padding-block: var(--space-2);
  }
  .button-row {
    margin-left: auto;
  }
  .check {
    gap: var(--space-2);
    margin-right: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
