<!-- What this seat would know had it remembered everything. It follows the game while it is open. -->
<script lang="ts">
  import { api, atSeat, reply } from '../../api/client';
  import { problemText } from '../../api/problems';
  import { t } from '../../i18n';
  import Dialog from '../../widgets/Dialog.svelte';
  import type { Controller } from '../session/controller.svelte';

  let { controller, onclose }: { controller: Controller; onclose: () => void } = $props();
  const { session, game, context, view } = $derived(controller);
  const id = $derived(session.table.id);
  let aid = $state.raw<unknown>(null);
  let fault = $state.raw<unknown>(null);

  $effect(() => {
    void view;
    let current = true;
    const params = atSeat(id, session.seat!);
    reply(api.GET('/api/v1/tables/{table_id}/seats/{seat}/memory-aid', { params })).then(
      (fresh) => current && ([aid, fault] = [fresh.aid, null]),
      (error) => current && (fault = error),
    );
    return () => (current = false);
  });
</script>

<Dialog title={t('memory.title')} width="52rem" {onclose}>
  <div class="v-stack" data-memory-aid aria-busy={!aid && !fault}>
    {#if fault}
      <p class="fault" role="alert">{problemText(fault)}</p>
    {:else if aid}
      <game.module.MemoryAid aid={aid as never} {context} />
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
