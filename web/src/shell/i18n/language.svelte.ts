import { loadMessages } from './catalogue';
import type { Locale } from './locales';

/** The language in use. Text that reads it is redrawn when it changes. */
class Language {
  locale = $state<Locale>('en');
  messages = $state.raw<Record<string, string>>({});
  #wanted: Locale = 'en';
  #games: string[] = [];

  async use(locale: Locale): Promise<void> {
    this.#wanted = locale;
    const games = this.#games;
    const messages = await loadMessages(locale, games);
    if (locale !== this.#wanted || games !== this.#games) return this.use(this.#wanted);
    this.messages = messages;
    this.locale = locale;
  }

  async addGame(game: string): Promise<void> {
    if (!this.#games.includes(game)) this.#games = [...this.#games, game];
    await this.use(this.#wanted);
  }
}

export const language = new Language();
