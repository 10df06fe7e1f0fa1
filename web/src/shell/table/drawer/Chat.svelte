<script lang="ts">
  import Send from '~icons/lucide/send-horizontal';
  import { api, atTable, persistently } from '../../api/client';
  import { attempt } from '../../api/problems';
  import { server } from '../../api/server.svelte';
  import type { Player } from '../../game';
  import { t } from '../../i18n';
  import Form from '../../widgets/Form.svelte';
  import PlayerName from '../../widgets/PlayerName.svelte';
  import Feed from './Feed.svelte';
  import { speaker } from './speaker';
  import type { Session } from '../session/session.svelte';

  let { session, players }: { session: Session; players: Player[] } = $props();
  const seat = $derived(session.seat ?? session.table.you.seats.at(0));
  let draft = $state('');

  /** Lines go one after another, so that they arrive in order, while the next is being typed. */
  let outbox = Promise.resolve();

  function say(): void {
    const line = { seat: seat!, text: draft };
    if (!line.text.trim()) return;
    draft = '';
    outbox = outbox.then(() => deliver(line));
  }

  async function deliver(said: { seat: number; text: string }): Promise<void> {
    const params = atTable(session.table.id);
    const line = await attempt(() =>
      persistently((id) =>
        api.POST('/api/v1/tables/{table_id}/chat', { params, body: { id, ...said } }),
      ),
    );
    if (line) session.addChat([line]);
    else draft = draft ? `${draft} ${said.text}` : said.text;
  }
</script>

<div class="chat" data-chat>
  <Feed label={t('chat.title')}>
    {#each session.chat as line (line.number)}
      <p class="line">
        <PlayerName player={speaker(line, session.table, players)} /> <bdi>{line.text}</bdi>
      </p>
    {:else}
      <p class="muted">{t('chat.empty')}</p>
    {/each}
  </Feed>
  {#if seat !== undefined}
    <Form class="" send={say}>
      <div class="entry">
        <input
          class="input"
          aria-label={t('chat.message')}
          placeholder={t('chat.message')}
          maxlength={server.info.limits.chat}
          enterkeyhint="send"
          bind:value={draft}
        />
        <button class="btn primary icon" aria-label={t('chat.send')}><Send /></button>
      </div>
    </Form>
  {/if}
</div>

<style>
  .chat {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }
  .line {
    padding-block: 3px;
  }
  .entry {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
