import { z } from 'zod';
import { WriteReviewPage } from '../../../views/reviews/WriteReviewPage';
import { id, integer, longText, optional, parseId, requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { isPresent, unique } from '../../common/lists';
import { PATHS } from '../../common/paths';
import { conflict, found } from '../../common/refusal';
import { type Offer, loadOffers, loadVisibleOffers, requireVisibleOffer } from '../../shop/catalog';
import { orderByReference } from '../../shop/orders';
import { type Reviewer, listReviewed, writeReview } from '../../shop/reviews';
import { form } from '../core/form';
import { type Reply, redirect } from '../core/reply';
import { type Access, type Route, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { page } from '../layout/page';

/** Who may write, and about what besides the shop. */
interface Occasion {
  reviewer: Reviewer;
  authorName: string;
  offers: Offer[];
}

/** A variant's review is its parent's, where shoppers read it. */
function parentsOf(visit: Visit, offers: Offer[]): Promise<Offer[]> {
  return loadVisibleOffers(
    visit.shop,
    visit.viewer,
    unique(offers.map((offer) => offer.parentId ?? offer.id)),
  );
}

async function afterDelivery(visit: Visit): Promise<Occasion> {
  const order = await orderByReference(visit.shop, visit.params.reference);
  if (order.fulfilment !== 'delivered')
    throw conflict('not_delivered', 'reviews.writing.notDelivered');
  const ids = order.lines.map((line) => line.product_id).filter(isPresent);
  return {
    reviewer: { accountId: order.account_id, orderId: order.id },
    authorName: order.delivery_address.firstName,
    offers: await parentsOf(visit, await loadOffers(visit.shop, visit.viewer, ids)),
  };
}

async function whenSignedIn(visit: Visit): Promise<Occasion> {
  const { id: accountId, firstName } = accountOf(visit);
  const named = visit.query.product;
  const productId = typeof named === 'string' ? found(parseId(named)) : undefined;
  const offers =
    productId === undefined ? [] : [await requireVisibleOffer(visit.shop, visit.viewer, productId)];
  return { reviewer: { accountId }, authorName: firstName, offers: await parentsOf(visit, offers) };
}

const reviewSchema = z.object({
  product: optional(id()),
  rating: integer(1, 5),
  recommends: optional(z.enum(['yes', 'no'], 'fields.choice')),
  text: longText(5000),
  pros: longText(1000),
  cons: longText(1000),
  name: requiredText(100),
});

function writingRoutes(
  path: string,
  access: Access,
  occasionOf: (visit: Visit) => Promise<Occasion>,
): Route[] {
  async function show(visit: Visit, state?: FormState): Promise<Reply> {
    const { reviewer, authorName, offers } = await occasionOf(visit);
    const reviewed = await listReviewed(visit.shop, reviewer);
    const theShop = {
      id: null,
      name: visit.t('reviews.writing.shop', { name: visit.shop.settings['shop.name'] }),
      picture: null,
    };
    const topics = [...offers, theShop].map((topic) => ({
      ...topic,
      isReviewed: reviewed.includes(topic.id),
    }));
    const meta = { title: visit.t('reviews.writing.title'), noIndex: true };
    return page(visit, WriteReviewPage, { action: visit.url, topics, authorName, state }, meta);
  }

  const send = form({
    access,
    schema: reviewSchema,
    async act(visit, { product, recommends, ...texts }) {
      const { reviewer, offers } = await occasionOf(visit);
      const productId =
        product === undefined ? null : found(offers.find((offer) => offer.id === product)).id;
      const verdict = recommends ? recommends === 'yes' : null;
      await writeReview(visit.shop, reviewer, {
        ...texts,
        productId,
        recommends: verdict,
        language: visit.language,
      });
    },
    page: {
      path,
      done: (visit) => redirect(visit.href(visit.url), { phrase: 'reviews.writing.thanks' }),
      refused: show,
    },
  });
  return [get(path, { access }, (visit) => show(visit)), ...send];
}

export const reviewWritingRoutes: Route[] = [
  ...writingRoutes(`${PATHS.tracker}/:reference/recenzia`, 'public', afterDelivery),
  ...writingRoutes('/moje/recenzia', 'account', whenSignedIn),
];
