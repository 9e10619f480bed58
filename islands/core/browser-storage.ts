/** Local storage that may be blocked or full: the shop then works, and only forgets. */

export function readStored<Value>(key: string, fallback: Value): Value {
  try {
    const value = JSON.parse(localStorage.getItem(key) ?? 'null') as Value;
    const hasSameShape =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return hasSameShape && value !== null ? value : fallback;
  } catch {
    return fallback;
  }
}

/** `undefined` removes the key. Says whether the browser took the change. */
export function store(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
