/** The `setup` as the editor writes it (docs/arkadia-reference.md). `null` is left to chance. */
import type { Draft } from '$shell/editor/draft.svelte';
import type { Card, Catalogue, Colour, Colours, View } from '../types';

export interface Seat extends Partial<Record<'workers' | 'neutrals' | 'banners' | 'gold', number>> {
  hand?: (string | null)[];
  seals?: Partial<Colours>;
}

export interface Setup {
  to_move: number;
  buildings: { card: string; squares: string }[];
  workers: Record<string, number | 'neutral'>;
  /** On the last floor `null` is an empty square. */
  castle: { floors: (Colour | null)[][]; reserves?: Colour[] };
  turns_left?: number | null;
  display?: (string | null)[];
  seats: Seat[];
}

export type ArkadiaDraft = Draft<Setup, View, Catalogue>;

export const blank = (players: number): Setup => ({
  to_move: 0,
  buildings: [],
  workers: {},
  castle: { floors: [] },
  seats: Array.from({ length: players }, () => ({})),
});

export function cardOf(name: string): Card {
  const [building, colour] = name.split(' ');
  return { building, colour: colour as Colour };
}
