/** Text with players, icons and emphasis in it. Users' words stay plain strings throughout. */
import type { Component } from 'svelte';
import type { Player } from '../game';

export interface Inline {
  component: Component<Record<string, unknown>>;
  props: Record<string, unknown>;
  label: string;
}

export type Part = string | { strong: RichText } | { player: Player } | Inline;

export type RichText = Part | RichText[];

/** A component within a line of text; `label` stands for it wherever only words will do. */
export function inline<Props extends Record<string, unknown>>(
  component: Component<Props>,
  props: Props,
  label: string,
): Inline {
  return { component: component as Component<Record<string, unknown>>, props, label };
}

export function parts(text: RichText): Part[] {
  return Array.isArray(text) ? text.flatMap(parts) : [text];
}

export function plain(text: RichText): string {
  return parts(text)
    .map((part) => {
      if (typeof part === 'string') return part;
      if ('strong' in part) return plain(part.strong);
      return 'player' in part ? part.player.name : part.label;
    })
    .join('');
}
