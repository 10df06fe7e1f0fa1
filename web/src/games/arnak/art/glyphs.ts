const files = import.meta.glob<string>('./glyphs/*.svg', { eager: true, import: 'default' });

/** The address of each small icon, by its file's name. */
export const GLYPHS: Record<string, string> = Object.fromEntries(
  Object.entries(files).map(([path, url]) => [path.slice('./glyphs/'.length, -'.svg'.length), url]),
);
