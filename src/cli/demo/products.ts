import type { ProductDraft } from '../../shop/catalog';
import { saveProduct, saveProducts } from '../../shop/products';
import type { Shop } from '../../shop/shop';
import type { DemoProduct } from './contents/product';
import { PRODUCTS } from './contents/products';
import { variantsOf } from './contents/variants';
import { type Demo, daysAgo, lookUp } from './demo';
import { draftProduct, draftVariant, euroPrice } from './product-drafts';

/** News is days old. The rest is old enough for a reduction to have a price history. */
function ageInDays(product: DemoProduct, number: number): number {
  return product.ribbon === 'Novinka' ? 1 + (number % 12) : 45 + ((number * 37) % 320);
}

export async function addProducts(shop: Shop, demo: Demo): Promise<void> {
  const valueIds = (keys: string[]): number[] =>
    keys.map((key) => lookUp(demo.attributeValues, key));
  const reductions: ProductDraft[] = [];

  for (const [number, product] of PRODUCTS.entries()) {
    const then = daysAgo(shop, ageInDays(product, number));
    const variants = variantsOf(product);
    const ownValues = product.attributes?.split(' ') ?? [];
    const draft = draftProduct(demo, product, number);
    const id = await saveProduct(then, {
      ...draft,
      attributeValueIds: valueIds([...ownValues, ...variants.flatMap(({ color }) => color ?? [])]),
    });
    demo.products.set(product.key, id);
    if (product.was) reductions.push({ id, prices: [euroPrice(product.price)] });

    for (const variant of variants) {
      const variantId = await saveProduct(then, {
        ...draftVariant(demo, { ...product, id, number }, variant),
        attributeValueIds: valueIds(ownValues.concat(variant.color ?? [], variant.size ?? [])),
      });
      demo.products.set(variant.key, variantId);
    }
  }
  await saveProducts(daysAgo(shop, 2), reductions);
}
