<!-- The list of players, the operator's controls, and where an invitation to the club leads. -->
<script lang="ts">
  import { problemText } from '../api/problems';
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
  import PageLayout from '../page/PageLayout.svelte';
  import { dropFragment, fragmentValue, navigate } from '../router.svelte';
  import { toast } from '../widgets/popups.svelte';
  import { club } from './club.svelte';
  import ClubDoor from './ClubDoor.svelte';
  import JoinForm from './JoinForm.svelte';
  import MembersOnly from './MembersOnly.svelte';
  import PlayerList from './PlayerList.svelte';
  import PlayerRow from './PlayerRow.svelte';

  const code = $derived(fragmentValue('invitation'));
  let removed = $state<string[]>([]);

  // Only after a click, since chat apps open links by themselves.
  async function accept(): Promise<void> {
    await club.join({ code: code! }).finally(dropFragment);
    toast(t('club.welcome'));
    navigate('/', { replace: true });
  }
</script>

<PageLayout title={t('club.players')} width="42rem">
  {#if code}
    <section class="panel v-stack">
      <h1>{t('club.invited')}</h1>
      <p>{t('club.invited-help')}</p>
      <JoinForm join={accept} failed={(error) => toast(problemText(error))} />
    </section>
  {:else}
    <MembersOnly>
      <h1>{t('club.players')}</h1>
      {#if server.info.operator && club.info}<ClubDoor info={club.info} />{/if}
      <section class="panel">
        <PlayerList without={removed}>
          {#snippet row(player)}
            <PlayerRow {player} onremoved={() => removed.push(player.id)} />
          {/snippet}
        </PlayerList>
      </section>
    </MembersOnly>
  {/if}
</PageLayout>
