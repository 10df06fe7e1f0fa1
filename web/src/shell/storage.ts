/** localStorage, which may be switched off, full, or hold something that another version wrote. */

const PREFIX = 'meeplehall.';

export function recall<Value>(name: string, fallback: Value): Value {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The value then lasts as long as the page.
  }
}
