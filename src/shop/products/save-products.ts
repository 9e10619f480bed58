import { chunk } from '../../common/lists';
import { type ProductDraft, writeProducts } from '../catalog';
import { type Redirect, storeRedirects } from '../redirects';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';

/** A redirect without a product leads to the draft's. */
type DraftWithRedirects = ProductDraft & { redirects?: Redirect[] };

function redirectsOf(drafts: DraftWithRedirects[], ids: number[]): Redirect[] {
  return drafts.flatMap(({ redirects = [] }, index) =>
    redirects.map((each) => ({ ...each, product_id: each.product_id ?? ids[index] ?? null })),
  );
}

function keepsSearchedParts(draft: ProductDraft): boolean {
  const { fields, texts, tags, codes, attributeValueIds, prices = [] } = draft;
  return (
    !(fields ?? texts ?? tags ?? codes ?? attributeValueIds) &&
    prices.every((price) => price.amount !== null)
  );
}

/** Drafts that search need not hear of: it cares whether a product has a price, but not which. */
async function findRepriced({ db }: Shop, drafts: ProductDraft[]): Promise<Set<ProductDraft>> {
  const candidates = drafts.filter(
    (draft) => draft.id && (draft.prices ?? draft.stock) && keepsSearchedParts(draft),
  );
  const repriced = new Set<ProductDraft>();
  for (const batch of chunk(candidates, 500)) {
    const ids = batch.map((draft) => draft.id ?? 0);
    const prices = db('product_prices').where({ currency: 'EUR', tier: 'retail' });
    const priced = new Set(await prices.whereIn('product_id', ids).pluck('product_id'));
    for (const draft of batch) if (priced.has(draft.id ?? 0)) repriced.add(draft);
  }
  return repriced;
}

/** The one way to add or change products, in one transaction. Returns their ids in order. */
export async function saveProducts(shop: Shop, drafts: DraftWithRedirects[]): Promise<number[]> {
  return transact(shop, async (shop) => {
    const repriced = await findRepriced(shop, drafts);
    const ids = await writeProducts(shop, drafts);
    const isSearched = drafts.map((draft) => !repriced.has(draft));
    await indexProducts(
      shop,
      ids.filter((_id, index) => isSearched[index]),
    );
    await storeRedirects(shop, redirectsOf(drafts, ids), 'keep');
    return ids;
  });
}

export async function saveProduct(shop: Shop, draft: ProductDraft): Promise<number> {
  const [id] = await saveProducts(shop, [draft]);
  return id as number;
}
