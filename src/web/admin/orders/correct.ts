import { z } from 'zod';
import { CorrectionPage } from '../../../../views/admin/orders/CorrectionPage';
import { id, optionalText, parseFields } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { correctOrder } from '../../../shop/order-life';
import {
  type Order,
  contactOf,
  hasClosedPoint,
  listDeliveryChoices,
  listRefundedLines,
  rehearse,
  viewerOfOrder,
} from '../../../shop/orders';
import type { Shop } from '../../../shop/shop';
import { previewRoute } from '../../core/form';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';
import { contactValues, readContact } from './contact';
import { backToOrder, logEntry, orderOf } from './detail';
import { goodsValues, loadPicks, readGoods } from './picks';
import { listPoints } from './points';
import { balanceMark, confirmSeen, tryPreview } from './previews';
import { withStanding } from './standing';
import { deliverySchema, filledExtraRows, readDiscount, readExtras, termsValues } from './terms';

const PATH = '/admin/orders/:id/correct';

const schema = z.object({ revision: id(), iban: optionalText(60) });

async function isPartlyRefunded(shop: Shop, order: Order): Promise<boolean> {
  return (await listRefundedLines(shop, order.id)).length > 0;
}

async function correct(
  shop: Shop,
  order: Order,
  values: FormValues,
  staffId: number,
): Promise<Order> {
  const basics = {
    ...parseFields(schema, values),
    delivery: parseFields(deliverySchema, values),
    staffId,
  };
  if (values.isPointOnly) return correctOrder(shop, order.id, basics);
  return correctOrder(shop, order.id, {
    ...basics,
    contact: readContact(values, order.delivery_address.country, order.billing_address.country),
    items: await readGoods(shop, viewerOfOrder(order), values, order.lines),
    extras: readExtras(values),
    discount: readDiscount(values),
  });
}

function valuesOf(order: Order): FormValues {
  return {
    ...contactValues(contactOf(order)),
    ...goodsValues(order.lines),
    ...termsValues(order),
    revision: order.revision,
  };
}

async function showCorrection(visit: Visit, posted?: FormState): Promise<Reply> {
  const order = await orderOf(visit);
  const viewer = viewerOfOrder(order);
  const picks = await loadPicks(visit.shop, viewer, posted?.values ?? valuesOf(order), order.lines);
  const typed = { ...(posted ?? blankForm()), values: picks.values };
  const flow = (shop: Shop): Promise<Order> =>
    correct(shop, order, picks.values, accountOf(visit).id);
  const { state, result } = posted
    ? await tryPreview(visit, typed, () => rehearse(visit.shop, flow))
    : { state: typed, result: undefined };
  const preview = result && { after: withStanding(result), seen: balanceMark(result) };
  const { shop } = visit;
  const change = deliverySchema.safeParse(picks.values).data ?? {};
  const { subtotal, weight_grams } = result ?? order;
  const choices = await listDeliveryChoices(shop, { ...order, subtotal, weight_grams }, change);
  const props = {
    ...{ order, picks, state, preview, choices },
    points: await listPoints(shop, choices, picks.values),
    extraRows: filledExtraRows(picks.values),
    isPointClosed: await hasClosedPoint(shop, order),
    isPointOnly: await isPartlyRefunded(shop, order),
  };
  const title = visit.t('admin-orders.action.correct');
  return adminPage(visit, CorrectionPage, props, title);
}

export const correctionRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showCorrection(visit)),
  previewRoute(PATH, ADMIN, showCorrection),
  ...adminForm({
    path: `${PATH}/confirm`,
    schema,
    async act(visit) {
      const order = await orderOf(visit);
      return confirmSeen(visit.shop, visit.body, (shop) =>
        correct(shop, order, visit.body, accountOf(visit).id),
      );
    },
    log: (order) => logEntry('correct', order),
    done: backToOrder,
    refused: showCorrection,
  }),
];
