import { saveCategory } from '../../src/shop/catalog';
import { saveAttachment, saveGuide } from '../../src/shop/guides';

export async function addGuideCategory(shop, name, { fields = {}, texts = {} } = {}) {
  return saveCategory(await shop.open(), {
    fields: { type: 'blog', ...fields },
    texts: { sk: { name }, ...texts },
  });
}

/** Adds a guide that is published now, and returns its id. */
export async function addGuide(shop, categoryId, title, guide = {}) {
  const { fields, texts, short = 'Krátky úvod', body = 'Celý postup', ...lists } = guide;
  return saveGuide(await shop.open(), {
    fields: { category_id: categoryId, published_at: shop.clock.now(), ...fields },
    texts: { sk: { title, short, body }, ...texts },
    ...lists,
  });
}

export async function addAttachment(shop, name, fileName = 'strih.pdf') {
  const file = { name: fileName, type: 'application/pdf', content: Buffer.from(`%PDF ${name}`) };
  return saveAttachment(await shop.open(), { name, file });
}
