<script lang="ts">
  import Languages from '~icons/lucide/languages';
  import { t } from '../i18n';
  import { LOCALES, type Locale } from '../i18n/locales';
  import { changeSettings, chosenLocale } from '../settings.svelte';
</script>

<label>
  <Languages />
  <select
    aria-label={t('settings.language')}
    bind:value={chosenLocale, (locale: Locale) => changeSettings({ locale })}
  >
    {#each Object.entries(LOCALES) as [locale, name] (locale)}
      <option value={locale} lang={locale}>{name}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  select {
    min-height: var(--target);
    border: 0;
    background: var(--bar);
    font-size: var(--text-sm);
    cursor: pointer;
  }
</style>
