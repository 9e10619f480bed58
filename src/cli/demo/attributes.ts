import { ensureAttributeValue } from '../../shop/catalog';
import type { Shop } from '../../shop/shop';
import { ATTRIBUTE_VALUES } from './contents/attributes';
import { inLanguages } from './contents/languages';
import type { Demo } from './demo';

export async function addAttributes(shop: Shop, demo: Demo): Promise<void> {
  for (const { key, attribute, name, color } of ATTRIBUTE_VALUES) {
    const id = await ensureAttributeValue(shop, inLanguages(attribute), inLanguages(name), color);
    demo.attributeValues.set(key, id);
  }
}
