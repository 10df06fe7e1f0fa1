<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import JoinQuestion from './account/JoinQuestion.svelte';
  import { me } from './account/me.svelte';
  import { attempt } from './api/problems';
  import { server } from './api/server.svelte';
  import { allowSound } from './chime';
  import { language } from './i18n';
  import Upkeep from './notices/Upkeep.svelte';
  import Await from './page/Await.svelte';
  import PasswordDialog from './page/PasswordDialog.svelte';
  import Pages from './Pages.svelte';
  import { followLink, route } from './router.svelte';
  import { chosenLocale, settings } from './settings.svelte';
  import { followUpgrade } from './upgrade';
  import Popups from './widgets/Popups.svelte';
  import { popups } from './widgets/popups.svelte';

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
    popups.question?.answer(false);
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
<Popups />
