/** What a page round the table lays over the board's squares, as the position editor does. */
import { getContext, setContext } from 'svelte';
import type { Inline } from '$shell/i18n';

const KEY = Symbol('layer');

export const setLayer = (layer: Inline) => setContext(KEY, layer);
export const getLayer = () => getContext<Inline | undefined>(KEY);
