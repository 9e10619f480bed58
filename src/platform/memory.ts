import { LRUCache } from 'lru-cache';

interface Entry {
  version: string;
  value: unknown;
}

export interface Memory {
  /**
   * The value kept under the key if it is of this version, else a newly loaded one.
   * `weigh` counts the rows that a large value holds, against the memory's limit.
   */
  recall<Value>(
    key: string,
    version: string,
    load: () => Promise<Value>,
    weigh?: (value: Value) => number,
  ): Promise<Value>;
}

const MOST_ENTRIES = 2000;
const MOST_ROWS = 400_000;

export function createMemory(): Memory {
  const entries = new LRUCache<string, Entry>({ max: MOST_ENTRIES, maxSize: MOST_ROWS });
  return {
    async recall(key, version, load, weigh) {
      const kept = entries.get(key);
      if (kept?.version === version) return kept.value as Awaited<ReturnType<typeof load>>;
      const value = await load();
      entries.set(key, { version, value }, { size: Math.max(1, weigh?.(value) ?? 1) });
      return value;
    },
  };
}
