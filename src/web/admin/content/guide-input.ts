import { z } from 'zod';
import { amount, id, integer, listOf, optional, optionalText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { invalidFields } from '../../../common/refusal';
import { translatedShape, translatedValues } from '../../../common/translated-fields';
import type { GuidePrice } from '../../../shop/products';
import {
  type GuideDraft,
  type GuideText,
  type WholeGuide,
  readGuidePrice,
} from '../../../shop/guides';
import type { Shop } from '../../../shop/shop';
import type { Visit } from '../../core/visit';
import { amountText, changedPicture, editedId } from '../core';
import {
  postedCategory,
  productCodes,
  readProductCodes,
  richText,
  writeProductCodes,
} from '../fields';
import {
  REVISION_SHAPE,
  momentText,
  optionalMoment,
  requiredAtHome,
  titledTexts,
} from './form-parts';
import { PREVIEW_SHAPE } from './preview';

export const guideSchema = z.object({
  ...translatedShape((language) => ({
    title: requiredAtHome(language),
    slug: optionalText(100),
    short: richText(5000),
    body: richText(),
  })),
  ...REVISION_SHAPE,
  ...PREVIEW_SHAPE,
  category_id: optional(id()),
  state: z.enum(['draft', 'published'], 'fields.choice'),
  published_at: optionalMoment(),
  obtain_mode: z.enum(['open', 'purchase', 'points', 'free'], 'fields.choice'),
  price: optional(amount()),
  shown_price: optional(amount()),
  points_price: optional(integer(1, 1_000_000)),
  materials: productCodes(),
  attributeValueIds: listOf(id(), 500),
  attachmentIds: listOf(id()),
});

export type GuideInput = z.infer<typeof guideSchema>;

export async function guideValues(shop: Shop, guide: WholeGuide): Promise<FormValues> {
  const { category_id, published_at, obtain_mode, points_price, product_id } = guide.fields;
  return {
    ...translatedValues(guide.texts),
    category_id,
    state: published_at === null ? 'draft' : 'published',
    published_at: momentText(published_at),
    obtain_mode: obtain_mode ?? 'open',
    price: amountText(await readGuidePrice(shop, product_id)),
    points_price,
    materials: await writeProductCodes(shop, guide.materials),
    attributeValueIds: guide.attributeValueIds,
    attachmentIds: guide.attachmentIds,
    picture: guide.fields.picture?.file,
  };
}

export function readPrice({ obtain_mode, price, shown_price }: GuideInput): GuidePrice | undefined {
  if (obtain_mode !== 'purchase') return undefined;
  if (!price) throw invalidFields({ price: 'admin-content.guide.priceNeeded' });
  return { amount: price, isChanged: price !== shown_price };
}

export async function readGuideDraft(visit: Visit, input: GuideInput): Promise<GuideDraft> {
  const { shop } = visit;
  const { obtain_mode, points_price, attributeValueIds, attachmentIds } = input;
  const category_id = await postedCategory(visit, 'category_id', { type: 'blog' });
  if (!category_id) throw invalidFields({ category_id: 'fields.required' });
  if (obtain_mode === 'points' && !points_price) {
    throw invalidFields({ points_price: 'fields.required' });
  }
  return {
    id: editedId(visit),
    texts: titledTexts<GuideText>(input, ['short', 'body']),
    materials: await readProductCodes(shop, 'materials', input.materials),
    attributeValueIds,
    attachmentIds,
    fields: {
      category_id,
      published_at: input.state === 'draft' ? null : (input.published_at ?? shop.clock.now()),
      obtain_mode: obtain_mode === 'open' ? null : obtain_mode,
      points_price,
      picture: await changedPicture(visit, 'picture'),
    },
  };
}
