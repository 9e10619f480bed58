import { chunk } from '../../common/lists';
import type { RecognisedImport } from '../imports';
import { saveProducts } from '../products';
import { type Shop, markChanged, transact } from '../shop';

/** A count is so much cheaper to write than a product that this many take as long as an import's batch. */
const COUNTS_AT_ONCE = 250;

export interface NewCount {
  id: number;
  quantity: number;
}

/** Matching has already compared each count with the shop, so a second plan would only double the work. */
export function importOfCounts(shop: Shop, counts: NewCount[], dryRun: boolean): RecognisedImport {
  const write = (batch: NewCount[]): Promise<void> =>
    transact(shop, async (shop) => {
      const cause = { reason: 'import' } as const;
      await saveProducts(
        shop,
        batch.map(({ id, quantity }) => ({ id, stock: { quantity, cause } })),
      );
      await markChanged(shop, 'imported');
    });
  async function* apply(): AsyncGenerator<{ updated: number }> {
    // Neighbours share the database's pages, whatever the order of the file.
    const byId = counts.toSorted((a, b) => a.id - b.id);
    for (const batch of chunk(byId, COUNTS_AT_ONCE)) {
      if (!dryRun) await write(batch);
      yield { updated: batch.length };
    }
    // Listings that lagged behind the batches catch up on the next request.
    if (!dryRun) await markChanged(shop, 'offers');
  }
  const check = (): ReturnType<RecognisedImport['check']> =>
    Promise.resolve({ total: counts.length, apply });
  return { kind: 'supplierFeed', format: 'supplier', check };
}
