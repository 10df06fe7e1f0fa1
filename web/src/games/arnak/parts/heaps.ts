/** Groups a line of signs for drawing, and reckons its width. */
import { GLYPHS } from '../art/glyphs';

export interface Heap {
  text: string;
  glyph: string;
  copies: number;
  /** Travel icons are counted one by one, so they never overlap. */
  apart: boolean;
}

/** More than this many alike are written as a number. */
const MOST_DRAWN = 3;
const TRAVEL = ['boot', 'car', 'ship', 'plane'];

export function heapsOf(signs: string[]): Heap[] {
  const runs: string[][] = [];
  for (const sign of signs) {
    if (runs.at(-1)?.[0] === sign) runs.at(-1)!.push(sign);
    else runs.push([sign]);
  }
  return runs.map(({ 0: glyph, length }) => {
    const heap = { text: '', glyph, copies: length, apart: TRAVEL.includes(glyph) };
    if (!(glyph in GLYPHS)) return { ...heap, text: glyph, copies: 0 };
    return length > MOST_DRAWN ? { ...heap, text: String(length), copies: 1 } : heap;
  });
}

/** The width of a line, in icons. */
export function spanOf(signs: string[]): number {
  return heapsOf(signs).reduce((span, { text, copies, apart }) => {
    const icons = copies && 1 + (copies - 1) * (apart ? 1 : 0.64);
    return span + icons + text.length * 0.48 + 0.06;
  }, 0);
}
