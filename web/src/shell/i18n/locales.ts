export const LOCALES = { en: 'English', 'zh-Hant': '繁體中文', 'zh-Hans': '简体中文' } as const;
export type Locale = keyof typeof LOCALES;

/** The first of the browser's languages that we speak. */
export function preferredLocale(languages: readonly string[]): Locale {
  for (const tag of languages.map((language) => language.toLowerCase())) {
    if (/^en\b/.test(tag)) return 'en';
    if (/^zh-hans\b/.test(tag)) return 'zh-Hans';
    if (/^(zh-(hant|tw|hk|mo)|yue)\b/.test(tag)) return 'zh-Hant';
    if (/^zh\b/.test(tag)) return 'zh-Hans';
  }
  return 'en';
}
