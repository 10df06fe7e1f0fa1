/* eslint-disable svelte/prefer-svelte-reactivity -- the address is replaced, never changed */

class Route {
  url = $state.raw(new URL(location.href));
  parts = $derived(this.url.pathname.split('/').filter(Boolean));

  /** Takes the address from the browser again. */
  read = (): void => {
    this.url = new URL(location.href);
  };
}

export const route = new Route();

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  route.read();
  if (!replace) scrollTo(0, 0);
}

/** Follows a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.getAttribute('href')?.startsWith('/') || link.target || modified) return;
  event.preventDefault();
  navigate(link.href);
}

/** A value after the `#`, where links keep secrets so that no server's log sees them. */
export function fragmentValue(name: string): string | null {
  return new URLSearchParams(route.url.hash.slice(1)).get(name);
}

export function dropFragment(): void {
  navigate(location.pathname + location.search, { replace: true });
}

/** A value after the `?`; empty if there is none. */
export function queryValue(name: string): string {
  return route.url.searchParams.get(name) ?? '';
}

/** Changes values after the `?` in place, and drops the empty ones. */
export function setQuery(values: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  navigate(url.href, { replace: true });
}
