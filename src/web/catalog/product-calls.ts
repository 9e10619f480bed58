import { z } from 'zod';
import { id, listOf, optional, optionalText, parseFields } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { invalidFields } from '../../common/refusal';
import {
  DEFAULT_SORT,
  type FilterCriteria,
  LISTING_SORTS,
  type ListingFilter,
  PRICE_KEY,
  loadFilterAttributes,
  loadVariantView,
  loadVisibleOffers,
  readFilter,
} from '../../shop/catalog';
import { findProducts } from '../../shop/storefront';
import { criteriaOf, limitUpTo } from '../core/call-fields';
import { json } from '../core/reply';
import type { CallReply } from '../core/route';
import type { Visit } from '../core/visit';
import { availabilityJson, productsJson } from './product-json';

const DEFAULT_LIMIT = 100;
const MOST_PRODUCTS = 500;

const splitAtCommas = (value: unknown): unknown =>
  typeof value === 'string' && value.includes(',') ? value.split(',') : value;

const productIds = z.preprocess(splitAtCommas, listOf(id(), MOST_PRODUCTS));

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const criteriaSchema = criteriaOf(z.union([scalar, z.array(scalar)]).nullable());

export const PRODUCT_QUERY = z.object({
  product_id: optional(productIds),
  product_parent_id: optional(id()),
  category_id: optional(id()),
  filter_criteria: criteriaSchema,
  q: optionalText(10_000),
  sort: optional(z.enum(LISTING_SORTS)),
  _offset: optional(id()),
  _limit: limitUpTo(MOST_PRODUCTS),
});

export const AVAILABILITY_QUERY = z.object({ product_id: productIds });

/** `{"farba": ["ruzova"], "price": [2, 10], "skladom": true}`; an empty value asks for nothing. */
function toCriteria(given: z.infer<typeof criteriaSchema>): FilterCriteria {
  const criteria: FilterCriteria = new Map();
  for (const [key, value] of Object.entries(given)) {
    const values = [value ?? []].flat().map(String);
    if (values.join('') === '') continue;
    criteria.set(
      key,
      key === PRICE_KEY ? [values.join('-')] : values.flatMap((each) => each.split(',')),
    );
  }
  return criteria;
}

async function filterOf(visit: Visit, criteria: FilterCriteria): Promise<ListingFilter> {
  const attributes = await loadFilterAttributes(visit.shop, visit.language);
  const { filter, unreadKeys } = readFilter(attributes, criteria);
  if (unreadKeys.length === 0) return filter;
  const values = { keys: unreadKeys.join(', ') };
  throw invalidFields({ filter_criteria: { key: 'catalog.filter.unknown', values } });
}

export async function answerProducts(
  visit: Visit,
  fields: FormValues,
): Promise<CallReply<'GET /api/product'>> {
  const input = parseFields(PRODUCT_QUERY, fields);
  const query = {
    ids: input.product_id,
    parentId: input.product_parent_id || undefined,
    categoryId: input.category_id || undefined,
    text: input.q,
    sort: input.sort ?? DEFAULT_SORT,
    filter: await filterOf(visit, toCriteria(input.filter_criteria)),
  };
  const slice = { offset: input._offset ?? 0, limit: input._limit ?? DEFAULT_LIMIT };
  const { items, total } = await findProducts(visit.shop, visit.viewer, query, slice);
  return json({
    items: await productsJson(visit, items),
    total,
    ...(await loadVariantView(visit.shop, query.parentId)),
  });
}

export async function answerAvailability(
  visit: Visit,
): Promise<CallReply<'POST /api/product/availability'>> {
  const input = parseFields(AVAILABILITY_QUERY, visit.body);
  const offers = await loadVisibleOffers(visit.shop, visit.viewer, input.product_id);
  return json(
    Object.fromEntries(offers.map((offer) => [offer.id, availabilityJson(visit, offer)])),
  );
}
