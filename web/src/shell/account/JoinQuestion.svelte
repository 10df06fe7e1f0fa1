<!-- Asks before this device becomes another player's, and what is to become of its own games. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../api/problems';
  import { t } from '../i18n';
  import { dropFragment, fragmentValue } from '../router.svelte';
  import Action from '../widgets/Action.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { hasOwnPlayer, joining } from './joining.svelte';

  const cancel = () => (joining.offer = null);

  $effect(() => {
    const code = fragmentValue('join');
    if (!code) return;
    untrack(() => {
      dropFragment();
      void attempt(() => joining.consider(code));
    });
  });
</script>

{#if joining.offer}
  {const offer = $derived(joining.offer)}
  {const name = $derived(offer.player.name)}
  {const merging = $derived(hasOwnPlayer(offer))}
  <Dialog title={name ? t('join.title-as', { name }) : t('join.title')} onclose={cancel}>
    <div class="v-stack" data-join>
      {#if merging}
        <p>{t('join.merge-question', { count: offer.own_tables })}</p>
        {#if offer.own_ways_in}<p>{t('join.or-switch')}</p>{/if}
      {:else}
        <p>{t('join.offer')}</p>
      {/if}
      <p class="muted">{t('join.only-yours')}</p>
    </div>
    {#snippet actions()}
      <button class="btn" onclick={cancel}>{t('common.cancel')}</button>
      {#if offer.own_ways_in}
        <Action data-action="switch" run={() => joining.accept(offer, false)}>
          {t('join.switch')}
        </Action>
      {/if}
      <Action class="primary" data-action="join" run={() => joining.accept(offer, true)}>
        {t(merging ? 'join.merge' : 'join.continue')}
      </Action>
    {/snippet}
  </Dialog>
{/if}
