import { addressOf, type Spot } from './spot';

const PAUSE_MS = 200;

/**
 * Keeps a spot in the page's address, so that a reload, a bookmark or the way back loses nothing.
 * Call it as a component starts. The function that it returns writes the address at once.
 */
export function keepInAddress(path: string, spot: () => Spot): () => Promise<void> {
  async function write(): Promise<void> {
    const address = await addressOf(path, spot());
    if (location.pathname === path) history.replaceState(null, '', address);
  }
  $effect(() => {
    spot();
    const timer = setTimeout(write, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return write;
}
