<script lang="ts">
  import Download from '~icons/lucide/download';
  import { api, reply } from '../api/client';
  import { server } from '../api/server.svelte';
  import { saveFile } from '../files';
  import { t } from '../i18n';
  import { navigate } from '../router.svelte';
  import Action from '../widgets/Action.svelte';
  import { confirm, toast } from '../widgets/popups.svelte';

  async function download(): Promise<void> {
    const data = await reply(api.GET('/api/v1/me/data'));
    saveFile('meeplehall-data.json', new Blob([JSON.stringify(data, null, 2)]));
  }

  async function deleteMe(): Promise<void> {
    const agreed = await confirm({
      title: t('my-data.delete'),
      text: t('my-data.delete-question'),
      action: t('my-data.delete-for-good'),
      danger: true,
    });
    if (!agreed) return;
    await reply(api.DELETE('/api/v1/me'));
    await server.greet();
    navigate('/');
    toast(t('my-data.deleted'));
  }
</script>

<section class="panel v-stack">
  <h2>{t('my-data.title')}</h2>
  <p>{t('my-data.kept')}</p>
  <div class="button-row">
    <Action data-action="download-data" run={download}><Download />{t('my-data.download')}</Action>
    <Action class="danger" data-action="delete-me" run={deleteMe}>{t('my-data.delete')}</Action>
  </div>
</section>
