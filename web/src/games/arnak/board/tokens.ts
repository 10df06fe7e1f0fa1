import type { Token, View } from '../types';

/** The research tokens on a space; the rival's glass is that of the seat after the players. */
export function tokensOn(view: View, space: string): { token: Token; seat: number }[] {
  // The rival has no notebook to show until a purple tile has moved it.
  const { glass, notebook } = view.rival ?? {};
  const holders: Partial<Record<Token, string>>[] = [
    ...view.players,
    { glass, notebook: notebook === 'start' ? undefined : notebook },
  ];
  return (['glass', 'notebook'] as const).flatMap((token) =>
    holders.flatMap((holder, seat) => (holder[token] === space ? [{ token, seat }] : [])),
  );
}
