<script lang="ts">
  import Bell from '~icons/lucide/bell-ring';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import { pushAllowed, pushObstacle, turnPushOff, turnPushOn, type Ways } from './push';
  import WayCard from './WayCard.svelte';

  let { ways = $bindable() }: { ways: Ways } = $props();
  let obstacle = $state(pushObstacle());
  const on = $derived(ways.push.on && !obstacle && pushAllowed());

  async function turnOn(): Promise<void> {
    ways = await turnPushOn(ways.push.key).finally(() => (obstacle = pushObstacle()));
  }
</script>

<svelte:window onfocus={() => (obstacle = pushObstacle())} />

<WayCard
  way="push"
  Icon={Bell}
  status={obstacle ? 'unavailable' : on ? 'on' : 'off'}
  text={t(`notices.push.${obstacle ?? 'text'}`)}
  testable={on}
>
  {#snippet buttons(trying)}
    {#if on}
      <Action data-action="off" run={trying(async () => (ways = await turnPushOff()))}>
        {t('notices.turn-off')}
      </Action>
    {:else if !obstacle}
      <Action class="primary" data-action="on" run={trying(turnOn)}>{t('notices.turn-on')}</Action>
    {/if}
  {/snippet}
</WayCard>
