import type { Source } from '../source';
import { readHeurekaFeed } from './heureka';
import type { CatalogFile, CatalogReadOptions, CatalogReader } from './item';
import { readNativeCatalog } from './native';

export type * from './item';
export { nativeHeader, nativeRow } from './native';

/** The native table accepts the most headers, so it is asked last. */
const READERS: CatalogReader[] = [readHeurekaFeed, readNativeCatalog];

export function openCatalog(source: Source, options: CatalogReadOptions): CatalogFile | undefined {
  for (const read of READERS) {
    const file = read(source, options);
    if (file) return file;
  }
  return undefined;
}
