import { walkKeys } from '../../platform/database/batches';
import { listStaleCopies } from '../catalog';
import type { Shop } from '../shop';
import { type Disagreement, findingsOn } from './findings';

const BATCH = 200;

/** The prices that shoppers pay, and variants' names, against what they follow from. */
export async function* checkCatalogCopies(shop: Shop): AsyncGenerator<Disagreement> {
  for await (const range of walkKeys(shop.db, 'products', 'id', BATCH)) {
    if ((await listStaleCopies(shop, range)).length === 0) continue;
    // The first look takes several queries, so it may have met a product that was being saved.
    for (const copy of await listStaleCopies(shop, range)) {
      const [code = ''] = await shop.db('products').where({ id: copy.id }).pluck('code');
      const currency = copy.kind === 'variantName' ? undefined : copy.currency;
      const findings = findingsOn({ name: code, path: `/admin/products/${copy.id}`, currency });
      if (copy.kind === 'variantName') findings.compare(copy.kind, copy.found, copy.expected);
      else findings.compareMoney(copy.kind, copy.found, copy.expected);
      yield* findings.list;
    }
  }
}
