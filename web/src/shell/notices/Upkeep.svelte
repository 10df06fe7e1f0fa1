<!-- Keeps the server's copy of this browser's push address and language current. It shows nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, reply } from '../api/client';
  import { language } from '../i18n';
  import { renewPush } from './push';

  // Nobody asked for either just now, so a failure waits for the next visit or the notices page.
  const quietly = (work: Promise<unknown>) => void work.catch(() => {});

  let known = untrack(() => language.locale);
  quietly(renewPush());

  $effect(() => {
    if (language.locale === known) return;
    known = language.locale;
    quietly(reply(api.PATCH('/api/v1/me/notices', { body: { language: known } })));
  });
</script>
