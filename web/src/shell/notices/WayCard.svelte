<!-- One way of being told: whether it is on, and what can be done about it. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import { api, reply } from '../api/client';
  import { language, t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import Fault from '../widgets/Fault.svelte';

  type Try = (work: () => Promise<unknown>) => () => Promise<void>;

  interface Props {
    way: 'push' | 'mail' | 'channel';
    Icon: Component;
    status: 'on' | 'off' | 'waiting' | 'unavailable';
    /** What it does, or why it is off. */
    text: string;
    testable: boolean;
    /** Work that is wrapped in the argument shows its failure on the card. */
    fields?: Snippet<[Try]>;
    buttons?: Snippet<[Try]>;
  }

  let { way, Icon, status, text, testable, fields, buttons }: Props = $props();
  let fault = $state.raw<unknown>(null);
  let tested = $state(false);

  const trying: Try = (work) => async () => {
    [fault, tested] = [null, false];
    await work().catch((error) => (fault = error));
  };

  async function test(): Promise<void> {
    const request = { params: { path: { way } }, body: { language: language.locale } };
    await reply(api.POST('/api/v1/me/notices/{way}/test', request));
    tested = true;
  }
</script>

<section class="panel v-stack" data-way={way} data-status={status} aria-labelledby="way-{way}">
  <header>
    <span class="icon"><Icon /></span>
    <h2 id="way-{way}">{t(`notices.${way}.title`)}</h2>
    <span class="status">{t(`notices.status.${status}`)}</span>
  </header>
  <p>{text}</p>
  {@render fields?.(trying)}
  <div class="button-row">
    {#if testable}<Action data-action="test" run={trying(test)}>{t('notices.test')}</Action>{/if}
    {@render buttons?.(trying)}
  </div>
  <Fault error={fault} />
  {#if tested}<p class="muted" role="status">{t(`notices.${way}.tested`)}</p>{/if}
</section>

<style>
  section {
    --gap: var(--space-3);
    padding: var(--space-4);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  h2 {
    flex: 1;
    font-size: var(--text-lg);
  }
  p {
    overflow-wrap: anywhere;
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--surface-sunken);
  }
  .status {
    flex: none;
    padding: 2px var(--space-3);
    border-radius: 1em;
    background: var(--surface-sunken);
    font-size: var(--text-sm);
    font-weight: 600;
  }
  [data-status='on'] :is(.icon, .status) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .button-row:not(:has(:global(*))) {
    display: none;
  }
</style>
