/** Finds and loads the message files of the shell and the games. */
import type { Locale } from './locales';

export interface MessageTree {
  [key: string]: string | MessageTree;
}

export interface MessageFile {
  /** `null` for the shell's own. */
  game: string | null;
  topic: string;
  locale: string;
  load(): Promise<Record<string, string>>;
}

function flatten(tree: MessageTree, prefix: string): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

export const messageFiles: MessageFile[] = Object.entries(
  import.meta.glob<MessageTree>(['../messages/*.json', '../../games/*/messages/*.json'], {
    import: 'default',
  }),
).map(([path, load]) => {
  const game = /games\/([^/]+)\//.exec(path)?.[1] ?? null;
  const [topic, locale] = path.slice(path.lastIndexOf('/') + 1).split('.');
  const prefix = game ? `${game}.` : '';
  return {
    game,
    topic,
    locale,
    load: async () => Object.fromEntries(flatten(await load(), prefix)),
  };
});

/** The shell's messages, every game's box, and all the messages of `games`. */
export async function loadMessages(
  locale: Locale,
  games: string[],
): Promise<Record<string, string>> {
  const wanted = messageFiles.filter(
    (file) =>
      file.locale === locale && (!file.game || file.topic === 'box' || games.includes(file.game)),
  );
  return Object.assign({}, ...(await Promise.all(wanted.map((file) => file.load()))));
}
