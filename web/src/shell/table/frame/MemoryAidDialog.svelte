<!-- What this seat would know had it remembered everything. It follows the game while it is open. -->
<script lang="ts">
  import { api, atSeat, reply } from '../../api/client';
  import { Latest } from '../../api/latest.svelte';
  import { t } from '../../i18n';
  import Dialog from '../../widgets/Dialog.svelte';
  import Fault from '../../widgets/Fault.svelte';
  import type { Controller } from '../session/controller.svelte';

  let { controller, onclose }: { controller: Controller; onclose: () => void } = $props();
  const { session, game, context, view } = $derived(controller);
  const id = $derived(session.table.id);
  const asked = new Latest(() => {
    void view;
    const params = atSeat(id, session.seat!);
    return reply(api.GET('/api/v1/tables/{table_id}/seats/{seat}/memory-aid', { params }));
  });
  const { value, fault } = $derived(asked);
</script>

<Dialog title={t('memory.title')} width="52rem" {onclose}>
  <div class="v-stack" data-memory-aid aria-busy={!value && !fault}>
    {#if fault}
      <Fault error={fault} />
    {:else if value}
      <game.module.MemoryAid aid={value.aid as never} {context} />
    {:else}
      <p class="muted">{t('common.loading')}</p>
    {/if}
  </div>
</Dialog>

<style>
  /* Full height whatever it shows, so that its tabs stay where they are. */
  div {
    min-height: 90dvh;
  }
</style>
