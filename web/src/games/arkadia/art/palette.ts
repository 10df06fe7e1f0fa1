/** The paint of the pieces, which is the same by day and by night. Each colour has a symbol too. */
import type { Colour } from '../types';

export const INK = '#33261c';

interface Family {
  light: string;
  base: string;
  mid: string;
  dark: string;
  /** What stands out on `base`. */
  mark: string;
  /** A path about 20 units across, centred on the origin. */
  emblem: string;
  /** The dashes of its line in the price chart. */
  dashes: string;
}

export const FAMILIES: Record<Colour, Family> = {
  red: {
    light: '#e8735a',
    base: '#c63d2f',
    mid: '#a82f26',
    dark: '#7a201c',
    mark: '#fff3e2',
    // A spool of thread.
    emblem:
      'M-8-9h16v3.2h-16ZM-8 5.8h16V9h-16ZM-5.4-4.8h10.8v1.4l-10.8 2ZM-5.4-.4l10.8-2v2.4l-10.8 2ZM-5.4 3l10.8-2v3.8h-10.8Z',
    dashes: '',
  },
  olive: {
    light: '#a9ad48',
    base: '#76801f',
    mid: '#616b1b',
    dark: '#434b14',
    mark: '#fffbdc',
    // A leaf.
    emblem: 'M9-9C10 2 4 9-4.5 6.6L-7.6 10-9.4 8.2 3.6-3.8-6.6 4.6C-9-4-2-10 9-9Z',
    dashes: '7 3',
  },
  black: {
    light: '#6b6f7e',
    base: '#3a3c48',
    mid: '#2c2d37',
    dark: '#191a21',
    mark: '#f6ead2',
    // A hammer.
    emblem: 'M-2.4-10.4 9.6 0 5.4 4.8.8.8-6.6 9.6-9.6 7-2.2-1.8-6.6-5.6Z',
    dashes: '2 2',
  },
  silver: {
    light: '#f4f7fa',
    base: '#ccd5de',
    mid: '#a7b3c1',
    dark: '#5f6d80',
    mark: '#2c3848',
    // A goblet.
    emblem: 'M-7.5-9h15C7.5-2.5 5 .8 1.5 1.8V6L6 7.6V9.6H-6V7.6L-1.5 6V1.8C-5 .8-7.5-2.5-7.5-9Z',
    dashes: '9 3 1 3',
  },
};

export const COLOURS = Object.keys(FAMILIES) as Colour[];

/** Each seat's workers: yellow with a disc, orange a triangle, green a square, violet a diamond. */
export const CREWS = [
  { base: '#f7cf33', dark: '#b48a0c', mark: INK, symbol: 'M-5 0a5 5 0 1 0 10 0A5 5 0 1 0-5 0' },
  { base: '#f2802a', dark: '#a94d0c', mark: INK, symbol: 'M0-5.6 6 4.8H-6Z' },
  { base: '#12875f', dark: '#09523a', mark: '#fff', symbol: 'M-4.4-4.4h8.8v8.8h-8.8Z' },
  { base: '#8650c8', dark: '#522a86', mark: '#fff', symbol: 'M0-6.2 5.6 0 0 6.2-5.6 0Z' },
];

export const NEUTRAL_CREW = { base: '#eadfc8', dark: '#a3957a' };
