/** Prices paid and variants' names are stored, and the check of the books works them out again. */
import { indexBy, unique } from '../../common/lists';
import type { Currency, Minor } from '../../common/money';
import type { KeyRange } from '../../platform/database/batches';
import type { JobName } from '../../platform/jobs';
import type { Shop } from '../shop';
import { priceKeyOf } from './regular-prices';
import { derivePrices } from './sales-prices';
import type { FamilyMember } from './types';
import { deriveVariantTexts } from './variant-texts';

export type StaleCopy = { id: number } & (
  | { kind: 'paidPrice' | 'regularPrice'; currency: Currency; found: Minor; expected: Minor }
  | { kind: 'variantName'; found: string; expected: string }
);

/** A price that a product lacks reads as 0. */
async function listStalePrices(shop: Shop, products: FamilyMember[]): Promise<StaleCopy[]> {
  const ids = products.map(({ id }) => id);
  const rows = await shop.db('product_prices').whereIn('product_id', ids).select();
  const stored = indexBy(rows, priceKeyOf);
  const wanted = indexBy(await derivePrices(shop, products), priceKeyOf);
  return [...new Map([...stored, ...wanted])].flatMap(([key, { product_id: id, currency }]) => {
    const compare = (column: 'amount' | 'regular_amount'): { found: Minor; expected: Minor } => ({
      found: stored.get(key)?.[column] ?? 0,
      expected: wanted.get(key)?.[column] ?? 0,
    });
    const copies: StaleCopy[] = [
      { id, kind: 'paidPrice', currency, ...compare('amount') },
      { id, kind: 'regularPrice', currency, ...compare('regular_amount') },
    ];
    return copies.find(({ found, expected }) => found !== expected) ?? [];
  });
}

async function listStaleNames(shop: Shop, products: FamilyMember[]): Promise<StaleCopy[]> {
  const ids = products.map(({ id }) => id);
  return (await deriveVariantTexts(shop, ids)).flatMap(({ id, stored, wanted }) => {
    const languages = unique([...wanted, ...stored].map((text) => text.language));
    const names = languages.map((language): StaleCopy => {
      const nameIn = (texts: typeof stored): string =>
        texts.find((text) => text.language === language)?.name ?? '';
      return { id, kind: 'variantName', found: nameIn(stored), expected: nameIn(wanted) };
    });
    return names.find(({ found, expected }) => found !== expected) ?? [];
  });
}

async function isRefreshUnderWay({ db, clock }: Shop): Promise<boolean> {
  // This job waits while a request takes the same steps.
  const followUp: JobName = 'products.family';
  const job = await db('jobs')
    .whereIn('name', ['sales.run', 'products.families', followUp] satisfies JobName[])
    .whereNull('last_error')
    .whereRaw('(run_at <= ? or attempts > 0 or name = ?)', [clock.now(), followUp])
    .first('id');
  return job !== undefined;
}

/** Of the products in this range of ids. What a job is about to work out is not stale yet. */
export async function listStaleCopies(shop: Shop, range: KeyRange): Promise<StaleCopy[]> {
  const products = await shop.db('products').whereBetween('id', range).select('id', 'parent_id');
  const stale = [
    ...(await listStalePrices(shop, products)),
    ...(await listStaleNames(shop, products)),
  ];
  return stale.length > 0 && (await isRefreshUnderWay(shop)) ? [] : stale;
}
