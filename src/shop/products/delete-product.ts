import { areProductsNeeded, listFamilyVariantIds, removeProducts } from '../catalog';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';
import { saveProduct } from './save-products';

/** Deletes a product with its variants, or hides it when it has been sold or is needed. */
export async function deleteProduct(shop: Shop, id: number): Promise<'deleted' | 'hidden'> {
  return transact(shop, async (shop) => {
    const ids = [id, ...(await listFamilyVariantIds(shop, id))];
    if (await areProductsNeeded(shop, ids)) {
      await saveProduct(shop, { id, fields: { visible: false } });
      return 'hidden';
    }
    await removeProducts(shop, ids);
    await indexProducts(shop, ids);
    return 'deleted';
  });
}
