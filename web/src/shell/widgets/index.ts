export { default as PromptBar } from '../table/frame/PromptBar.svelte';
export { default as Dialog } from './Dialog.svelte';
export { fly } from './motion';
export { confirm, toast } from './notices.svelte';
export { default as PanZoom } from './PanZoom.svelte';
export { default as PlayerMark } from './PlayerMark.svelte';
export { default as Rich } from './Rich.svelte';
export { tooltip } from './tooltip.svelte';
