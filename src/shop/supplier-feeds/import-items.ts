/** The import plans and writes what a feed has matched, and so records it for an undo too. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { CatalogFile, CatalogItem } from '../../formats/catalog';
import {
  type ImportOptions,
  type ImportReport,
  type ProductChange,
  importOfCatalog,
  runImport,
} from '../imports';
import type { Shop } from '../shop';
import { importOfCounts } from './import-counts';
import type { Matching } from './match-rows';
import type { MappedFeed } from './types';

const SHOWN_CHANGES = 20;

export interface Imported {
  report?: ImportReport;
  /** The first few, and before them those whose price moves too far. */
  changes: ProductChange[];
  farMoves: number;
}

function movesFar({ before, after }: ProductChange, mostPerCent: number): boolean {
  const [from, to] = [before?.prices.EUR, after.prices.EUR];
  return Boolean(from && to && Math.abs(to - from) * 100 > from * mostPerCent);
}

async function importCatalog(
  shop: Shop,
  { name, rules }: MappedFeed,
  batches: Iterable<CatalogItem[]>,
  dryRun: boolean,
): Promise<Imported> {
  const columns: Partial<Record<string, string>> = rules.map;
  const file: CatalogFile = {
    format: 'supplier',
    columnOf: (field) => columns[field] ?? field,
    async *items() {
      for (const batch of batches) {
        yield* batch;
        await letOthersRun();
      }
    },
  };
  const [far, near]: [ProductChange[], ProductChange[]] = [[], []];
  let farMoves = 0;
  const options: ImportOptions = {
    name,
    dryRun,
    skipInvalid: true,
    language: DEFAULT_LANGUAGE,
    onChange(change) {
      const shown = movesFar(change, rules.mostPriceMove) ? far : near;
      if (shown === far) farMoves += 1;
      if (shown.length < SHOWN_CHANGES) shown.push(change);
    },
  };
  const recognised = { ...importOfCatalog(shop, file, options), kind: 'supplierFeed' };
  const report = await runImport(shop, recognised, options);
  return { report, changes: [...far, ...near].slice(0, SHOWN_CHANGES), farMoves };
}

export async function importItems(
  shop: Shop,
  feed: MappedFeed,
  { items, size, newCounts }: Matching,
  { dryRun }: { dryRun: boolean },
): Promise<Imported> {
  if (size === 0) return { changes: [], farMoves: 0 };
  if (newCounts.length < size) return importCatalog(shop, feed, items.batches(), dryRun);
  const [first = []] = items.batches();
  const shown = await importCatalog(shop, feed, [first.slice(0, SHOWN_CHANGES)], true);
  const counts = importOfCounts(shop, newCounts, dryRun);
  return { ...shown, report: await runImport(shop, counts, { name: feed.name, dryRun }) };
}
