/**
 * What `games/<name>/editor/index.ts` gives the position editor: the places of its table, and
 * what can be chosen at each. Whether the result is possible is the engine's business.
 */
import type { Inline, Values } from '../i18n';
import type { Draft } from './draft.svelte';

export interface Choice {
  key: string;
  label: string;
  picture?: Inline;
  /** What it does, for a search and a tooltip. */
  about?: string;
  on?: boolean;
  /** It lies somewhere else, from where it would be taken. */
  taken?: boolean;
  run(): void;
}

interface Labelled {
  /** The key of the `setup` that it sets, where a fault may name one. */
  name: string;
  label: string;
  help?: string;
}

export interface CountField extends Labelled {
  icon?: Inline;
  count: number;
  most: number;
  set(count: number): void;
}

export interface ChoiceField extends Labelled {
  choices: Choice[];
  /** What a list holds so far; running one takes it out. */
  chosen?: Choice[];
  /** The shape of the pictures. */
  look?: 'card' | 'tile' | 'token';
}

export type Field = CountField | ChoiceField;

export interface Place {
  id: string;
  title: string;
  group: string;
  /** CSS selectors: the parts of the table that open it, and those that are still left to chance. */
  on?: string;
  chance?: string | false;
  /** Left out of the walk from place to place. */
  aside?: boolean;
  /** What to do on the table while it is open. */
  prompt?(): string;
  fields(): Field[];
}

/** The `reason` of the engine's `BadSetup`. */
export interface Fault {
  code: string;
  at: string;
  [value: string]: string | number;
}

export interface Editing {
  places(): Place[];
  /** The place of a fault, and the values for `<game>.editor.fault.<code>`. */
  explain(fault: Fault): { place: string; values?: Values };
}

export interface GameEditor<Setup = unknown, View = unknown, Catalogue = unknown> {
  /** A new game, with all left to chance. */
  blank(players: number): Setup;
  /** Whether a `setup` is in the form that this editor writes. The server rewrites any other. */
  reads(setup: Record<string, unknown>): boolean;
  /** Called as the component round the table starts, so it may set a context. */
  start(draft: Draft<Setup, View, Catalogue>): Editing;
}
