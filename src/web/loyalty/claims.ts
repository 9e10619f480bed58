import { z } from 'zod';
import { ACCOUNT_PATHS } from '../../common/account';
import { id, optional, parseFields } from '../../common/fields';
import { LOYALTY_PATHS, couponAnchor } from '../../common/loyalty';
import { type Phrase, say } from '../../common/phrases';
import { MEDIUM_LIFE } from '../../common/toast-lives';
import { type Claim, claimPointItem } from '../../shop/loyalty';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import type { Route } from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';
import type { ClaimJson } from './answers';
import { deliberateCall } from './calls';

const AGREED_PRICE = z.object({ price: optional(id()) });

function claim(visit: Visit, { price }: z.infer<typeof AGREED_PRICE>): Promise<Claim> {
  const request = { accountId: accountOf(visit).id, itemId: idParam(visit), price };
  return claimPointItem(visit.shop, visit.viewer, request);
}

function placeOf(visit: Visit, { item, obtainedId }: Claim): string {
  const paths = {
    guide: `${ACCOUNT_PATHS.purchases}#blog:${obtainedId}`,
    attachment: `${ACCOUNT_PATHS.purchases}?tab=navody`,
    voucher: `${LOYALTY_PATHS.coupons}#${couponAnchor(obtainedId)}`,
    points: LOYALTY_PATHS.points,
  };
  return visit.href(paths[item.kind]);
}

function newsOf({ item }: Claim): Phrase {
  return { key: `loyalty.claim.done.${item.kind}`, values: { count: item.points } };
}

async function answerClaim(visit: Visit): Promise<Reply<ClaimJson>> {
  const made = await claim(visit, parseFields(AGREED_PRICE, { ...visit.query, ...visit.body }));
  return json({
    id: made.obtainedId,
    message: say(visit.t, newsOf(made)),
    url: placeOf(visit, made),
    count: made.balance,
  });
}

export const claimRoutes: Route[] = [
  ...deliberateCall('/api/consumer/point/:id/buy', answerClaim, AGREED_PRICE),
  ...form({
    access: 'account',
    schema: AGREED_PRICE,
    act: claim,
    page: {
      path: `${LOYALTY_PATHS.claim}/:id`,
      done: (visit, made) =>
        redirect(placeOf(visit, made), { phrase: newsOf(made), life: MEDIUM_LIFE }),
    },
  }),
];
