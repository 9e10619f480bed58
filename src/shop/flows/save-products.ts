import { type ProductDraft, writeProducts } from '../catalog';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';

/** The one way to add or change products, in one transaction. Returns their ids in order. */
export async function saveProducts(shop: Shop, drafts: ProductDraft[]): Promise<number[]> {
  return transact(shop, async (shop) => {
    const ids = await writeProducts(shop, drafts);
    await indexProducts(shop, ids);
    return ids;
  });
}

export async function saveProduct(shop: Shop, draft: ProductDraft): Promise<number> {
  const [id] = await saveProducts(shop, [draft]);
  return id as number;
}
