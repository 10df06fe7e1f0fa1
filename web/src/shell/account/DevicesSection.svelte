<script lang="ts">
  import Computer from '~icons/lucide/laptop';
  import Plus from '~icons/lucide/plus';
  import Phone from '~icons/lucide/smartphone';
  import { api, reply } from '../api/client';
  import type { components } from '../api/schema';
  import { server } from '../api/server.svelte';
  import { ago, dayOf } from '../format';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import { confirm } from '../widgets/popups.svelte';
  import DeviceLinkDialog from './DeviceLinkDialog.svelte';

  type Device = components['schemas']['DeviceInfo'];

  interface Props {
    devices: Device[];
    canSignIn: boolean;
    refresh: () => Promise<void>;
  }

  let { devices, canSignIn, refresh }: Props = $props();
  let adding = $state(false);
  const thisOneFirst = $derived([...devices].sort((a, b) => +b.current - +a.current));

  function nameOf({ browser, system }: Device): string {
    if (browser && system) return t('devices.named', { browser, system });
    return browser ?? system ?? t('devices.unnamed');
  }

  function history({ joined_by, created, seen, current }: Device): string {
    const since = t(`devices.since.${joined_by ?? 'first'}`, { date: dayOf(created) });
    return current
      ? since
      : `${since} · ${t('devices.seen', { ago: ago(Date.now() / 1000 - seen) })}`;
  }

  async function signOut(device: Device): Promise<void> {
    const last = devices.length === 1 && !canSignIn;
    const agreed = await confirm({
      title: t('devices.sign-out'),
      text: device.current
        ? t(last ? 'devices.sign-out-last' : 'devices.sign-out-this')
        : t('devices.sign-out-other', { device: nameOf(device) }),
      action: t('devices.sign-out'),
      danger: last,
    });
    if (!agreed) return;
    const params = { path: { device_id: device.id } };
    await reply(api.DELETE('/api/v1/me/devices/{device_id}', { params }));
    await (device.current ? server.greet() : refresh());
  }
</script>

<section class="panel v-stack">
  <h2>{t('devices.title')}</h2>
  <ul class="bare-list">
    {#each thisOneFirst as device (device.id)}
      {const Icon = $derived(/iPhone|iPad|Android/.test(device.system ?? '') ? Phone : Computer)}
      <li data-device={device.current ? 'this' : 'other'}>
        <Icon />
        <div>
          <p>
            <b>{nameOf(device)}</b>
            {#if device.current}<span class="badge">{t('devices.this')}</span>{/if}
          </p>
          <p class="muted">{history(device)}</p>
        </div>
        <Action data-action="sign-out" run={() => signOut(device)}>{t('devices.sign-out')}</Action>
      </li>
    {/each}
  </ul>
  <div class="button-row">
    <button class="btn primary" data-action="add-device" onclick={() => (adding = true)}>
      <Plus />{t('devices.add')}
    </button>
  </div>
</section>

{#if adding}
  <DeviceLinkDialog
    onclose={() => {
      adding = false;
      void refresh();
    }}
  />
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  li > :global(svg) {
    color: var(--accent);
    font-size: var(--text-lg);
  }
</style>
