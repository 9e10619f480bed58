import { LRUCache } from 'lru-cache';

export interface Recollection<Value> {
  key: string;
  version: string;
  /** Gets the value of another version, if one is kept, which may be quicker to update. */
  load(outdated?: Value): Promise<Value>;
  /** Counts the rows that a large value holds, against the memory's limit. */
  weigh?(value: Value): number;
  /** A transaction must not wait for another's load, which may be waiting for its connection. */
  isInTransaction?: boolean;
}

export interface Memory {
  /** The value kept under the key if it is of this version, else a newly loaded one. */
  recall<Value>(recollection: Recollection<Value>): Promise<Value>;
}

const MOST_ENTRIES = 2000;
const MOST_ROWS = 250_000;

export function createMemory(): Memory {
  const entries = new LRUCache<string, { version: string; value: unknown }>({
    max: MOST_ENTRIES,
    maxSize: MOST_ROWS,
  });
  const running = new Map<string, Promise<unknown>>();

  async function loadAndKeep<Value>({
    key,
    version,
    load,
    weigh,
  }: Recollection<Value>): Promise<Value> {
    const value = await load(entries.peek(key)?.value as Value | undefined);
    entries.set(key, { version, value }, { size: Math.max(1, weigh?.(value) ?? 1) });
    return value;
  }

  return {
    async recall<Value>(recollection: Recollection<Value>) {
      const { key, version } = recollection;
      const kept = entries.get(key);
      if (kept?.version === version) return kept.value as Value;
      if (recollection.isInTransaction) return loadAndKeep(recollection);

      const name = `${version} ${key}`;
      const load =
        running.get(name) ?? loadAndKeep(recollection).finally(() => running.delete(name));
      running.set(name, load);
      return load as Promise<Value>;
    },
  };
}
