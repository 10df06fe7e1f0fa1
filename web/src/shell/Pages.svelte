<!-- Which page each address shows. -->
<script lang="ts">
  import AccountPage from './account/AccountPage.svelte';
  import { Refusal } from './api/client';
  import { server } from './api/server.svelte';
  import ClubPage from './club/ClubPage.svelte';
  import CreditsPage from './credits/CreditsPage.svelte';
  import EditorPage from './editor/EditorPage.svelte';
  import HomePage from './home/HomePage.svelte';
  import LearnPage from './learn/LearnPage.svelte';
  import ManualPage from './learn/ManualPage.svelte';
  import NewGamePage from './new-game/NewGamePage.svelte';
  import MailLinkPage from './notices/MailLinkPage.svelte';
  import NoticesPage from './notices/NoticesPage.svelte';
  import FileEditorPage from './option-files/FileEditorPage.svelte';
  import Await from './page/Await.svelte';
  import FaultPage from './page/FaultPage.svelte';
  import ProfilePage from './profile/ProfilePage.svelte';
  import PuzzlePage from './puzzles/PuzzlePage.svelte';
  import PuzzlesPage from './puzzles/PuzzlesPage.svelte';
  import { route } from './router.svelte';
  import StandingsPage from './standings/StandingsPage.svelte';
  import OpenTable from './table/OpenTable.svelte';
  import TablePage from './table/TablePage.svelte';

  const ABOUT_TABLE: Record<string, () => Promise<{ default: typeof TablePage }>> = {
    replay: () => import('./review/ReplayPage.svelte'),
    review: () => import('./review/ReviewPage.svelte'),
    retry: () => import('./review/RetryPage.svelte'),
  };

  const path = $derived(route.url.pathname);
  const [section, name, part] = $derived(route.parts);
  const game = $derived(server.game(name));
</script>

{#key path}
  {#if !section}
    <HomePage />
  {:else if section === 'new' && game}
    <NewGamePage {game} />
  {:else if section === 'learn' && game}
    <LearnPage game={game.name} />
  {:else if section === 'editor' && game}
    <EditorPage {game} />
  {:else if section === 'board' && game}
    <FileEditorPage {game} />
  {:else if section === 'puzzles' && game}
    {#if part}<PuzzlePage game={game.name} id={part} />{:else}<PuzzlesPage game={game.name} />{/if}
  {:else if (section === 'rules' || section === 'reference') && game}
    <ManualPage name={game.name} {section} />
  {:else if section === 'table' && name && !part}
    <OpenTable id={name} Page={TablePage} />
  {:else if section === 'table' && Object.hasOwn(ABOUT_TABLE, part)}
    <Await load={ABOUT_TABLE[part]}>
      {#snippet children(page)}<OpenTable id={name} Page={page.default} />{/snippet}
    </Await>
  {:else if section === 'analysis'}
    {#key route.url}
      <Await load={() => import('./analysis/AnalysisPage.svelte')}>
        {#snippet children(page)}<page.default />{/snippet}
      </Await>
    {/key}
  {:else if section === 'profile' || section === 'record'}
    <ProfilePage />
  {:else if section === 'standings'}
    <StandingsPage />
  {:else if section === 'club'}
    <ClubPage />
  {:else if section === 'account'}
    <AccountPage />
  {:else if section === 'notices'}
    <NoticesPage />
  {:else if section === 'mail'}
    {#key route.url.hash}<MailLinkPage />{/key}
  {:else if section === 'credits'}
    <CreditsPage />
  {:else}
    <FaultPage error={new Refusal('not-found')} />
  {/if}
{/key}
