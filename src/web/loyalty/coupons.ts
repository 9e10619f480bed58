import { z } from 'zod';
import { CouponsPage } from '../../../views/loyalty/CouponsPage';
import { optionalText, parseFields } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { LOYALTY_PATHS, couponAnchor } from '../../common/loyalty';
import { notFound } from '../../common/refusal';
import { MEDIUM_LIFE } from '../../common/toast-lives';
import {
  type Coupon,
  activateCoupon,
  findCouponsByCode,
  listCouponOffers,
  listCoupons,
  loadCoupon,
  loadPointStanding,
} from '../../shop/loyalty';
import { accountPage } from '../customers/account-page';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import {
  type CallReply,
  type RateLimit,
  type Route,
  SIGNED_IN,
  get,
  getOrPost,
} from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';
import { SLICE, deliberateCall, pageNumberOf, sliceOf } from './calls';
import { couponJson, couponOfferJson } from './json';

/** Slow enough that codes cannot be found by trying. */
export const VOUCHER_TRIES: RateLimit = { times: 30, seconds: 60 };

const COUPONS_PER_PAGE = 48;

const LOOKUP = z.object({ code: optionalText(100) });

async function showCoupons(visit: Visit): Promise<Reply> {
  const { shop, viewer } = visit;
  const accountId = accountOf(visit).id;
  const page = pageNumberOf(visit);
  const slice = { offset: (page - 1) * COUPONS_PER_PAGE, limit: COUPONS_PER_PAGE };
  const { items, total } = await listCoupons(shop, viewer, accountId, slice);
  if (page > 1 && items.length === 0) throw notFound();
  const props = {
    coupons: items,
    page,
    pageCount: Math.ceil(total / COUPONS_PER_PAGE),
    offers: (await listCouponOffers(shop, viewer, accountId)).filter((offer) => !offer.isTaken),
    balance: (await loadPointStanding(shop, accountId)).balance,
  };
  return accountPage(visit, CouponsPage, props, {
    title: visit.t('layout.account.coupons'),
    isPaged: true,
  });
}

async function answerList(
  { shop, viewer, account }: Visit,
  fields: FormValues,
): Promise<CallReply<'GET /api/voucher'>> {
  const { code } = parseFields(LOOKUP, fields);
  if (code) {
    const matches = await findCouponsByCode(shop, viewer, account?.id, code);
    return json({ items: matches.map(couponJson), total: matches.length });
  }
  const slice = sliceOf(fields);
  const own = account
    ? await listCoupons(shop, viewer, account.id, slice)
    : { items: [], total: 0 };
  const offers = await listCouponOffers(shop, viewer, account?.id);
  return json({ ...own, items: own.items.map(couponJson), offers: offers.map(couponOfferJson) });
}

async function answerCoupon(visit: Visit): Promise<CallReply<'GET /api/voucher/:id'>> {
  const coupon = await loadCoupon(visit.shop, visit.viewer, accountOf(visit).id, idParam(visit));
  return json(couponJson(coupon));
}

function activate(visit: Visit): Promise<Coupon> {
  return activateCoupon(visit.shop, visit.viewer, accountOf(visit).id, idParam(visit));
}

function showActivated(visit: Visit, { voucher }: Coupon): Reply {
  const place = visit.href(`${LOYALTY_PATHS.coupons}#${couponAnchor(voucher.id)}`);
  return redirect(place, { phrase: 'loyalty.coupons.activated', life: MEDIUM_LIFE });
}

export const couponRoutes: Route[] = [
  get(LOYALTY_PATHS.coupons, SIGNED_IN, showCoupons),
  ...getOrPost(
    '/api/voucher',
    { access: 'public', limit: VOUCHER_TRIES, input: LOOKUP.extend(SLICE.shape) },
    answerList,
  ),
  get('/api/voucher/:id', SIGNED_IN, answerCoupon),
  ...deliberateCall('/api/voucher/:id/activate', async (visit) =>
    json(couponJson(await activate(visit))),
  ),
  ...form({
    access: 'account',
    schema: z.object({}),
    act: activate,
    page: { path: `${LOYALTY_PATHS.coupons}/:id/aktivovat`, done: showActivated },
  }),
];
