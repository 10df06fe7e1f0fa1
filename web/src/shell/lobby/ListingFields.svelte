<script lang="ts">
  import { server } from '../api/server.svelte';
  import { club } from '../club/club.svelte';
  import { t } from '../i18n';

  interface Props {
    title: string | null | undefined;
    listed: boolean | undefined;
    /** Whether there are seats left for others to take. */
    guests: boolean;
  }

  let { title = $bindable(), listed = $bindable(), guests }: Props = $props();
  const barred = $derived(club.info?.admitted === false);
  const help = $derived(barred ? 'members' : guests ? 'to-join' : 'to-watch');

  $effect(() => void club.refresh().catch(() => {}));
</script>

<label class="field">
  <span>{t('listing.title')}</span>
  <input
    class="input"
    placeholder={t('listing.optional')}
    maxlength={server.info.limits.title}
    bind:value={title}
  />
</label>
<label class="check">
  <input type="checkbox" disabled={barred && !listed} bind:checked={listed} />
  <span>
    {t('listing.listed')}
    <span class="muted">{t(`listing.${help}`)}</span>
  </span>
</label>
