import { on } from 'svelte/events';

/** Makes a group's buttons one stop for Tab. Arrows go from one to the next, and up and down. */
export function roving(group: HTMLElement): () => void {
  const buttons = () =>
    [...group.querySelectorAll('button')].filter(({ offsetParent }) => offsetParent);

  function keepOneStop(): void {
    const all = [...group.querySelectorAll('button')];
    const stop = all.find((each) => each === document.activeElement) ?? all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  }

  function steer(event: KeyboardEvent): void {
    const all = buttons();
    const at = all.indexOf(event.target as HTMLButtonElement);
    const across = all.filter(({ offsetTop }) => offsetTop === all[at]?.offsetTop).length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (at < 0 || by === undefined) return;
    event.preventDefault();
    all[Math.max(0, Math.min(all.length - 1, at + by))].focus();
  }

  const changes = new MutationObserver(keepOneStop);
  changes.observe(group, { childList: true });
  keepOneStop();
  const stops = [on(group, 'keydown', steer), on(group, 'focusin', keepOneStop)];
  return () => {
    changes.disconnect();
    for (const stop of stops) stop();
  };
}
