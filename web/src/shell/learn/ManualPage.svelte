<script lang="ts">
  import Learn from '~icons/lucide/graduation-cap';
  import { startTutorial } from '../api/tables';
  import { loadGame } from '../games';
  import { t } from '../i18n';
  import Await from '../page/Await.svelte';
  import Banner from '../page/Banner.svelte';
  import PageLayout from '../page/PageLayout.svelte';
  import Action from '../widgets/Action.svelte';
  import Manual from './Manual.svelte';

  let { name, section }: { name: string; section: 'rules' | 'reference' } = $props();
  const other = $derived(section === 'rules' ? 'reference' : 'rules');
</script>

<Await load={() => loadGame(name)}>
  {#snippet children(game)}
    <PageLayout title={t(`learn.${section}`)} width={section === 'rules' ? '54rem' : '68rem'}>
      <Banner game={name} title={t(`${name}.title`)} subtitle={t(`learn.${section}`)} />
      <div class="button-row">
        <a class="btn primary" href="/new/{name}">{t('new.title')}</a>
        <Action run={() => startTutorial(name)}><Learn />{t('learn.tutorial')}</Action>
        <a class="btn" href="/{other}/{name}">{t(`learn.${other}`)}</a>
        <a class="btn" href="/learn/{name}">{t('learn.more')}</a>
      </div>
      <div class="panel v-stack"><Manual {game} {section} /></div>
    </PageLayout>
  {/snippet}
</Await>
