/** A tab or an installed app can stay open for weeks, while the server's client is replaced. */

/** A page this young is fresh, and two servers that disagree cannot keep it reloading. */
const FRESH_MS = 10_000;
const ENTRY = 'script[type=module][src]';

let typedAt: string | null = null;
addEventListener('input', () => (typedAt = location.pathname), { capture: true });
addEventListener('submit', () => (typedAt = null), { capture: true });

/** Loads the page again if the server has another client now, unless that would lose typing. */
export async function followUpgrade(): Promise<void> {
  if (performance.now() < FRESH_MS) return;
  const page = await fetch('/').then(
    (reply) => reply.text(),
    () => '',
  );
  // Vite puts a hash of the whole client in the name of its first script.
  const served = /<script type="module"[^>]* src="([^"]+)"/.exec(page)?.[1];
  const running = document.querySelector(ENTRY)?.getAttribute('src');
  if (served && served !== running && typedAt !== location.pathname) location.reload();
}
