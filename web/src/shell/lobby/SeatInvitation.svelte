<!-- The host keeps an open seat for a player, or frees it again. -->
<script lang="ts">
  import { attempt } from '../api/problems';
  import type { ListedPlayer } from '../api/types';
  import { club } from '../club/club.svelte';
  import PlayerPicker from '../club/PlayerPicker.svelte';
  import { t } from '../i18n';
  import type { Session } from '../table/session/session.svelte';
  import Action from '../widgets/Action.svelte';
  import { endInvitation, invite, keptFor } from './invitations';

  let { session, seat }: { session: Session; seat: number } = $props();
  const table = $derived(session.table);
  let picking = $state(false);

  const withdraw = async () => session.adopt(await endInvitation(table, seat));

  function pick({ id }: ListedPlayer): void {
    picking = false;
    void attempt(async () => session.adopt(await invite(table, seat, id)));
  }
</script>

{#if keptFor(table.seats[seat])}
  <Action data-action="withdraw" run={withdraw}>{t('invitation.withdraw')}</Action>
{:else if club.hasCompany}
  <button class="btn" data-action="invite" onclick={() => (picking = true)}>
    {t('invitation.invite')}
  </button>
{/if}

{#if picking}
  <PlayerPicker
    without={table.seats.map((each) => keptFor(each)?.player)}
    onpick={pick}
    onclose={() => (picking = false)}
  />
{/if}
