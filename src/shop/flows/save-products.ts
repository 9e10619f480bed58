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

/** The one way to add or change products, in one transaction. Returns their ids in order. */
export async function saveProducts(shop: Shop, drafts: DraftWithRedirects[]): Promise<number[]> {
  return transact(shop, async (shop) => {
    const ids = await writeProducts(shop, drafts);
    await indexProducts(shop, ids);
    await storeRedirects(shop, redirectsOf(drafts, ids), 'keep');
    return ids;
  });
}

export async function saveProduct(shop: Shop, draft: ProductDraft): Promise<number> {
  const [id] = await saveProducts(shop, [draft]);
  return id as number;
}
