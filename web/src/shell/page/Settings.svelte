<script lang="ts">
  import { t } from '../i18n';
  import { LOCALES, type Locale } from '../i18n/locales';
  import NoticesLink from '../notices/NoticesLink.svelte';
  import { route } from '../router.svelte';
  import { changeSettings, chosenLocale, PACES, settings, THEMES } from '../settings.svelte';
  import { notificationObstacle } from '../table/session/alerts.svelte';
  import Choice from '../widgets/Choice.svelte';

  let obstacle = $state(notificationObstacle());

  async function allowNotifications(wanted: boolean): Promise<void> {
    changeSettings({ alertByNotification: wanted });
    if (wanted && (await Notification.requestPermission()) !== 'granted')
      changeSettings({ alertByNotification: false });
    obstacle = notificationObstacle();
  }
</script>

{#snippet toggle(name: 'autoEndTurn' | 'alertByTitle' | 'alertBySound', label: string)}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => settings[name], (on) => changeSettings({ [name]: on })}
    />{label}
  </label>
{/snippet}

<div class="v-stack">
  <Choice
    label={t('settings.language')}
    values={Object.keys(LOCALES) as Locale[]}
    text={(locale) => LOCALES[locale]}
    bind:value={chosenLocale, (locale) => changeSettings({ locale })}
  />
  <Choice
    label={t('settings.theme')}
    values={THEMES}
    text={(theme) => t(`theme.${theme}`)}
    bind:value={() => settings.theme, (theme) => changeSettings({ theme })}
  />
  <Choice
    label={t('settings.pace')}
    values={Object.keys(PACES) as (keyof typeof PACES)[]}
    text={(pace) => t(`pace.${pace}`)}
    bind:value={() => settings.pace, (pace) => changeSettings({ pace })}
  />
  {@render toggle('autoEndTurn', t('settings.auto-end-turn'))}
  <fieldset class="field">
    <legend>{t('settings.alerts')}</legend>
    {@render toggle('alertByTitle', t('settings.by-title'))}
    {@render toggle('alertBySound', t('settings.by-sound'))}
    <label class="check">
      <input
        type="checkbox"
        disabled={obstacle !== null}
        bind:checked={() => settings.alertByNotification && !obstacle, allowNotifications}
      />
      {t('settings.by-notification')}
    </label>
    {#if obstacle}<p class="muted">{t(`notifications.${obstacle}`)}</p>{/if}
  </fieldset>
  {#if route.parts[0] !== 'notices'}<NoticesLink />{/if}
</div>
