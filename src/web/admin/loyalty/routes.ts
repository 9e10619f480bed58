import { z } from 'zod';
import { CouponOfferForm, CouponOfferList } from '../../../../views/admin/loyalty/CouponOffers';
import { PointItemForm, PointItemList } from '../../../../views/admin/loyalty/PointItems';
import { checkbox, id, integer, optional, optionalText } from '../../../common/fields';
import { found, invalidFields } from '../../../common/refusal';
import {
  benefitDescriber,
  deleteCouponOffer,
  deletePointItem,
  findCouponOffer,
  listAllCouponOffers,
  listAllPointItems,
  listPointTargets,
  pageCouponOffers,
  pagePointItems,
  saveCouponOffer,
  savePointItem,
} from '../../../shop/loyalty';
import { listNamedProducts } from '../../../shop/catalog';
import { VOUCHER_TYPE } from '../../../shop/promotions';
import type { Shop } from '../../../shop/shop';
import { recordRoutes, staffViewer } from '../core';
import {
  NAMES,
  TERMS,
  giftOptions,
  nameValues,
  namesOf,
  readTerms,
  termValues,
  toOptions,
} from '../promotions/form-parts';

const POINTS = optional(integer(0, 1_000_000));
const DAYS = optional(integer(1, 3650));

const POINT_ITEM = z.object({
  ...NAMES,
  kind: z.enum(['guide', 'attachment', 'voucher', 'points'], 'fields.choice'),
  price: POINTS,
  points: POINTS,
  guide_id: optional(id()),
  attachment_id: optional(id()),
  offer_id: optional(id()),
  active: checkbox(),
  listed: checkbox(),
});

const OFFER = TERMS.extend({
  obtain_mode: optional(z.enum(['purchase', 'points', 'free'], 'fields.choice')),
  points_price: POINTS,
  /** The product's code. The field is named as the rule names its faults. */
  product_id: optionalText(),
  activation_days: DAYS,
  valid_days: DAYS,
  active: checkbox(),
});

async function readProduct(shop: Shop, input: z.infer<typeof OFFER>): Promise<number | null> {
  if (input.obtain_mode !== 'purchase') return null;
  const [product] = await listNamedProducts(shop, 'code', [input.product_id]);
  if (!product) throw invalidFields({ product_id: 'admin-loyalty.offers.noProduct' });
  return product.id;
}

const pointItemRoutes = recordRoutes({
  texts: 'admin-loyalty.items',
  namedBy: 'name_sk',
  path: '/admin/point-items',
  listView: PointItemList,
  formView: PointItemForm,
  schema: POINT_ITEM,
  list: ({ shop }, query) => pagePointItems(shop, query),
  blank: () => ({ kind: 'voucher', active: true, listed: true }),
  async read(shop, itemId) {
    const item = found((await listAllPointItems(shop)).find((each) => each.id === itemId));
    return { ...item, ...nameValues(item.names) };
  },
  async extras(visit) {
    const { guides, attachments } = await listPointTargets(visit.shop);
    const describe = await benefitDescriber(visit.shop, staffViewer(visit));
    const offers = (await listAllCouponOffers(visit.shop)).map((offer) => ({
      value: offer.id,
      label: describe(offer).title,
    }));
    return { guides: toOptions(guides), attachments: toOptions(attachments), offers };
  },
  save: ({ shop }, input, itemId) =>
    savePointItem(shop, { ...input, id: itemId, names: namesOf(input) }),
  remove: deletePointItem,
});

const couponOfferRoutes = recordRoutes({
  texts: 'admin-loyalty.offers',
  path: '/admin/coupon-offers',
  listView: CouponOfferList,
  formView: CouponOfferForm,
  schema: OFFER,
  async list(visit, query) {
    const { items, total } = await pageCouponOffers(visit.shop, query);
    const describe = await benefitDescriber(visit.shop, staffViewer(visit));
    return { items: items.map((row) => ({ ...row, title: describe(row).title })), total };
  },
  blank: () => ({ type: VOUCHER_TYPE.amount, obtain_mode: 'points', active: true }),
  async read(shop, offerId) {
    const offer = found(await findCouponOffer(shop, offerId));
    const [product] = await listNamedProducts(shop, 'id', [offer.product_id ?? 0]);
    return {
      ...offer,
      ...termValues(offer),
      obtain_mode: offer.obtain_mode ?? '',
      product_id: product?.code,
    };
  },
  extras: async (visit) => ({ gifts: await giftOptions(visit) }),
  async save({ shop }, input, offerId) {
    const terms = await readTerms(shop, input);
    const product_id = await readProduct(shop, input);
    return saveCouponOffer(shop, { ...input, ...terms, product_id, id: offerId });
  },
  remove: deleteCouponOffer,
});

export const adminLoyaltyRoutes = [...pointItemRoutes, ...couponOfferRoutes];
