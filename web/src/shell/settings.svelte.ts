import { LOCALES, preferredLocale, type Locale } from './i18n/locales';
import { recall, remember } from './storage';

/** How long each step of someone else's turn stays on the table, in milliseconds. */
export const PACES = { slow: 1400, normal: 750, fast: 300, instant: 0 };
export const THEMES = ['system', 'light', 'dark'] as const;

const defaults = {
  locale: null as Locale | null,
  theme: 'system' as (typeof THEMES)[number],
  pace: 'normal' as keyof typeof PACES,
  autoEndTurn: false,
  alertByTitle: true,
  alertBySound: true,
  alertByNotification: false,
};

type Settings = typeof defaults;

export const settings: Settings = $state({ ...defaults, ...recall('settings', {}) });

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  remember('settings', { ...recall('settings', {}), ...changes });
}

export function chosenLocale(): Locale {
  const { locale } = settings;
  return locale && locale in LOCALES ? locale : preferredLocale(navigator.languages);
}
