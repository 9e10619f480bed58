/** A guide that is sold needs a product. These steps make it, and keep it in step. */
import { LANGUAGES } from '../../common/markets';
import type { Minor } from '../../common/money';
import { conflict, found } from '../../common/refusal';
import type { ProductDraft } from '../catalog';
import {
  type GuideDraft,
  type WholeGuide,
  deleteGuide,
  loadWholeGuide,
  saveGuide,
} from '../guides';
import { type Shop, transact } from '../shop';
import { saveProduct } from './save-products';

export interface GuidePrice {
  amount: Minor;
  /** Unchanged, it is not written again, so that it cannot undo a sale that began meanwhile. */
  isChanged: boolean;
}

const codeOf = (guideId: number): string => `NAVOD-${guideId}`;

async function findMadeProduct({ db }: Shop, guideId: number): Promise<number | undefined> {
  const made = db('products').where({ code: codeOf(guideId), type: 'attachment' });
  return (await made.pluck('id'))[0];
}

function describeProduct({ id, fields, texts }: WholeGuide): ProductDraft {
  const names = LANGUAGES.map((language) => {
    const text = texts[language];
    return [language, text ? { name: text.title, description: text.short } : null] as const;
  });
  return {
    fields: { code: codeOf(id), type: 'attachment', visible: fields.published_at !== null },
    texts: Object.fromEntries(names),
    pictures: fields.picture ? [fields.picture] : [],
  };
}

/** Of a product that was not made for the guide, only the price follows. */
async function sellGuide(
  shop: Shop,
  id: number,
  formerId: number | undefined,
  price: GuidePrice,
): Promise<void> {
  const madeId = await findMadeProduct(shop, id);
  const productId = formerId ?? madeId;
  const isPriced = price.isChanged || formerId === undefined;
  const product_id = await saveProduct(shop, {
    ...(productId === madeId && describeProduct(found(await loadWholeGuide(shop, id)))),
    id: productId,
    prices: isPriced ? [{ currency: 'EUR', tier: 'retail', amount: price.amount }] : [],
  });
  await saveGuide(shop, { id, fields: { obtain_mode: 'purchase', product_id } });
}

/** A product that has no file, and opens no other guide, would sell nothing. */
async function withdrawProduct(shop: Shop, id: number): Promise<void> {
  if (await shop.db('guides').where({ product_id: id }).first('id')) return;
  if (!(await shop.db('products').where({ id, attachment_id: null }).first('id'))) return;
  await saveProduct(shop, { id, fields: { visible: false } });
}

/** With a price the guide is sold, whatever mode the draft names. */
export function editGuide(shop: Shop, draft: GuideDraft, price?: GuidePrice): Promise<number> {
  return transact(shop, async (shop) => {
    const stored = draft.id === undefined ? undefined : await loadWholeGuide(shop, draft.id);
    const formerId = stored?.fields.product_id ?? undefined;
    // The product is named after the guide, so the guide is saved first and locked second.
    const fields = price ? { ...draft.fields, obtain_mode: null } : draft.fields;
    const id = await saveGuide(shop, { ...draft, fields });
    if (price) await sellGuide(shop, id, formerId, price);
    else if (formerId) await withdrawProduct(shop, formerId);
    return id;
  });
}

/** An ordered guide stays: a guest, or a buyer who has yet to pay, has no unlock to hold it. */
export function removeGuide(shop: Shop, id: number): Promise<WholeGuide> {
  return transact(shop, async (shop) => {
    const guide = found(await loadWholeGuide(shop, id));
    const { product_id } = guide.fields;
    if (product_id && (await shop.db('order_lines').where({ product_id }).first('product_id'))) {
      throw conflict('in_use', 'admin-content.guide.ordered');
    }
    await deleteGuide(shop, id);
    if (product_id) await withdrawProduct(shop, product_id);
    return guide;
  });
}
