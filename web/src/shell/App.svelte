<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import JoinQuestion from './account/JoinQuestion.svelte';
  import { me } from './account/me.svelte';
  import { attempt } from './api/problems';
  import { server } from './api/server.svelte';
  import { allowSound } from './chime';
  import { language } from './i18n';
  import Upkeep from './notices/Upkeep.svelte';
  import Pages from './Pages.svelte';
  import { followLink, route } from './router.svelte';
  import { chosenLocale, settings } from './settings.svelte';
  import Await from './site/Await.svelte';
  import PasswordDialog from './site/PasswordDialog.svelte';
  import { followUpgrade } from './upgrade';
  import Notices from './widgets/Notices.svelte';
  import { notices } from './widgets/notices.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    const system = prefersDark.current ? 'dark' : 'light';
    document.documentElement.dataset.theme = settings.theme === 'system' ? system : settings.theme;
    document.documentElement.lang = language.locale;
  });

  $effect(() => void attempt(() => language.use(chosenLocale())));

  function backInView(): void {
    void followUpgrade();
    // With no network it waits for the next time.
    server.greetAgain().catch(() => {});
  }

  // Vite's word that a part of the client is missing, as the old parts are after an upgrade.
  addEventListener('vite:preloadError', followUpgrade);

  /** A question belongs to the page that asked it. */
  function travel(): void {
    notices.question?.answer(false);
    route.read();
  }
</script>

<svelte:window
  onpopstate={travel}
  onstorage={me.followOtherTabs}
  onclick={followLink}
  onclickcapture={allowSound}
  onkeydowncapture={allowSound}
/>
<svelte:document onvisibilitychange={() => document.hidden || backInView()} />

<Await load={() => server.greet()}>
  {#key me.id}<Pages /><Upkeep />{/key}
  <JoinQuestion />
</Await>
<PasswordDialog />
<Notices />
