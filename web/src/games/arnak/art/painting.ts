import type { Component } from 'svelte';
import type { SvelteHTMLElements } from 'svelte/elements';

/** Highlight, body, shadow and outline of a subject. */
export const MATERIALS = {
  gold: ['#fff3b0', '#f2b832', '#a8650f', '#3f2503'],
  steel: ['#ffffff', '#b9c6d2', '#64768a', '#1a232e'],
  wood: ['#f0c58a', '#b8763a', '#774019', '#2b1405'],
  bone: ['#ffffff', '#f3e4bd', '#c0a36b', '#3d2d12'],
  jade: ['#d2f7b8', '#4dbb72', '#1b7550', '#06281a'],
  crimson: ['#ffc09a', '#e8503a', '#9c1c22', '#36070a'],
  crystal: ['#ffffff', '#8fe3f5', '#3d8fd1', '#0b2547'],
  stone: ['#f2eee0', '#b3ad9b', '#757263', '#24231c'],
  obsidian: ['#9a93b8', '#3e3957', '#1b1828', '#e6e0ff'],
  ghost: ['#ffffff', '#d7c2ee', '#8a62b5', '#1c0a2b'],
} as const;

/** Sky at the top and at the horizon, then the far and the near ground with their outlines. */
interface Scene {
  colours: readonly [string, string, string, string];
  far: string;
  near: string;
}

const HILLS = 'M0 48Q16 34 34 45T70 42T120 44V80H0Z';
const GROUND = 'M0 64Q30 56 60 63T120 60V80H0Z';
const TREES =
  'M0 30q8-10 14 2q9-6 12 7q9-2 10 9q12-6 22 2q14-9 26-2q2-12 11-9q4-14 13-9q6-9 12-4V80H0Z';
const FERNS =
  'M0 44l7 14 1-12 6 16 5-9 2 13q40 8 78 0l3-13 4 9 6-17 1 13 7-15V80H0ZM0 0h30q-6 8-14 5q-2 9-9 7q-1 8-7 8ZM120 0H92q5 8 13 5q2 9 8 7q2 8 7 8Z';
const PILLARS = 'M0 0h120v80h-20V22l-8-6V9H28v7l-8 6v58H0Z';
const ALTAR = 'M22 80v-7h8v-6h60v6h8v7Z';
const CAVE = 'M0 0h120v80h-14l-5-30-6-6-3-22-6 6-6-20-8 7-9-10-12 9-9-6-7 18-7-5-4 24-7 8-3 27H0Z';
const RUBBLE = 'M0 66l14-6 9 8 16-3 20 5 22-5 14 3 11-9 14 7V80H0Z';

export const SCENES = {
  jungle: { colours: ['#9fd9a8', '#f3f3be', '#5ca55c', '#23603a'], far: TREES, near: FERNS },
  desert: { colours: ['#f2b36b', '#fdf0c8', '#dba763', '#b67c42'], far: HILLS, near: GROUND },
  sea: {
    colours: ['#7cc6ea', '#f0f8ee', '#36a3c2', '#17759c'],
    far: 'M0 46h74q8-11 15-5q9-9 18 5h13V80H0Z',
    near: 'M0 62q10 6 20 0q10 6 20 0q10 6 20 0q10 6 20 0q10 6 20 0q10 6 20 0V80H0Z',
  },
  sky: {
    colours: ['#4f9fdd', '#d9f0fb', '#ffffff', '#5fa56a'],
    far: 'M0 34q6-9 13-3q8-6 12 4q8 0 8 6H0ZM120 52H84q0-7 8-7q3-10 12-6q9-8 16 2Z',
    near: 'M0 66l16-12 14 12 14-5 22 10 24-13 14 8 16-6V80H0Z',
  },
  camp: {
    colours: ['#51497f', '#f9b877', '#8a5a55', '#4d3433'],
    far: 'M0 56h4l12-17 12 17h62l13-20 14 20h3V80H0Z',
    near: GROUND,
  },
  shrine: { colours: ['#14295a', '#4c86c9', '#132349', '#0c1733'], far: PILLARS, near: ALTAR },
  crypt: { colours: ['#0d3446', '#2f9aa3', '#0c2c3b', '#071c27'], far: CAVE, near: RUBBLE },
  gloom: { colours: ['#23102f', '#7b4290', '#24122f', '#130819'], far: TREES, near: FERNS },
  salon: {
    colours: ['#6d1f3c', '#eaa98a', '#7d1836', '#3f1420'],
    far: 'M0 0h120v80h-9q2-22-3-32Q94 34 92 9 76 17 60 7 44 17 28 9 26 34 12 48q-5 10-3 32H0Z',
    near: 'M0 68h120v12H0Z',
  },
  library: {
    colours: ['#4a2f18', '#e3b871', '#5b3517', '#2e1a0b'],
    far: 'M0 22V4h5v18h1V8h6v14h1V5h4v17h2l5-15 4 1-5 14h7v3H0ZM0 48V31h6v17h1V34h4v14h1V30h6v18h1V35h5v13h6v3H0ZM120 22V6h-6v16h-1V3h-4v19h-1V8h-6v14h-1V5h-4v17h-7v3h30ZM120 48V33h-5v15h-1V30h-6v18h-2l-5-15-4 1 5 14H90v3h30Z',
    near: 'M0 66h120v14H0Z',
  },
  lair: { colours: ['#3d0c0c', '#c4502a', '#3a0f0d', '#1f0606'], far: CAVE, near: RUBBLE },
} as const satisfies Record<string, Scene>;

export type Painting = readonly [
  subject: Component<SvelteHTMLElements['svg']>,
  material: keyof typeof MATERIALS,
  scene: keyof typeof SCENES,
];
