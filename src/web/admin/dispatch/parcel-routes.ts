import { z } from 'zod';
import type { OrderParcelPanelProps } from '../../../../views/admin/dispatch/OrderParcelPanel';
import { ParcelPage } from '../../../../views/admin/dispatch/ParcelPage';
import { id, integer, optional, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { DISPATCH_PATH, MOST_PARCELS, parcelPath } from '../../../common/parcels';
import { found } from '../../../common/refusal';
import { listParcelLines, loadParcels } from '../../../shop/dispatch';
import { markDelivered, returnParcel } from '../../../shop/order-life';
import { releasePacket, sendDespiteHold, sendWithNumber, splitOrder } from '../../../shop/parcels';
import { type OrderNote, type OrderRow, findOrder, listOrderNotes } from '../../../shop/orders';
import { listSellersGoods } from '../../../shop/sellers';
import type { Shop } from '../../../shop/shop';
import type { StaffAction } from '../../../shop/staff';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, may } from '../core';

const PARCEL = `${DISPATCH_PATH}/:id`;

const NUMBER = /^[A-Za-z\d][A-Za-z\d ./-]{0,39}$/;

/** One for each parcel, with commas between them. */
export const TRACKING_NUMBERS = requiredText(1000)
  .transform((text) => [...new Set(text.split(',').map((number) => number.trim()))])
  .refine(
    (numbers) => numbers.length <= MOST_PARCELS && numbers.every((each) => NUMBER.test(each)),
    'admin-dispatch.numberFormat',
  );

/** The props of `OrderParcelPanel`; nothing for an order of downloads only. */
export async function loadOrderParcelPanel(
  shop: Shop,
  orderId: number,
): Promise<OrderParcelPanelProps | undefined> {
  const [parcel] = await loadParcels(shop, [orderId]);
  return parcel && { parcel };
}

/** The notes in the orders' histories, for one who may read the orders. */
export async function listReadableNotes(visit: Visit, orderIds: number[]): Promise<OrderNote[]> {
  return may(visit, 'orders:read') ? listOrderNotes(visit.shop, orderIds) : [];
}

async function parcelPage(visit: Visit, form?: FormState): Promise<Reply> {
  const { parcel } = found(await loadOrderParcelPanel(visit.shop, idParam(visit)));
  const lines = await listParcelLines(visit.shop, [parcel.order.id]);
  const notes = await listReadableNotes(visit, [parcel.order.id]);
  const sellersGoods = await listSellersGoods(visit.shop, [parcel.order.id]);
  const title = visit.t('orders.title', { number: parcel.order.number });
  return adminPage(
    visit,
    ParcelPage,
    { parcel, lines, notes, sellersGoods, form, title, mayDecide: may(visit, 'claims:write') },
    title,
  );
}

function entryOf(step: string): (order: OrderRow) => StaffAction {
  return (order) => ({
    action: `admin-dispatch.log.${step}`,
    subject: order.number,
    path: parcelPath(order.id),
  });
}

function orderStep(step: string, run: typeof markDelivered): Route[] {
  return adminForm({
    path: `${PARCEL}/${step}`,
    schema: z.object({}),
    act: (visit) => run(visit.shop, idParam(visit), { staffId: accountOf(visit).id }),
    log: entryOf(step),
  });
}

export const parcelRoutes: Route[] = [
  get(PARCEL, ADMIN, (visit) => parcelPage(visit)),
  ...adminForm({
    path: PARCEL,
    schema: z.object({ trackingNumber: optional(TRACKING_NUMBERS) }),
    act: (visit, input) =>
      sendWithNumber(visit.shop, idParam(visit), input.trackingNumber ?? [], accountOf(visit).id),
    log: (order, { trackingNumber }) => entryOf(trackingNumber ? 'number' : 'send')(order),
    refused: parcelPage,
  }),
  ...adminForm({
    path: `${PARCEL}/release`,
    schema: z.object({ packet: id() }),
    async act(visit, { packet }) {
      const order = found(await findOrder(visit.shop, { id: idParam(visit) }));
      await releasePacket(visit.shop, order.id, packet);
      return order;
    },
    log: entryOf('release'),
  }),
  ...adminForm({
    path: `${PARCEL}/split`,
    runs: 'in-steps',
    schema: z.object({ parcels: integer(1, MOST_PARCELS) }),
    act: (visit, { parcels }) => splitOrder(visit.shop, idParam(visit), parcels),
    log: entryOf('split'),
  }),
  ...orderStep('delivered', markDelivered),
  ...orderStep('left', sendDespiteHold),
  ...orderStep('return', returnParcel),
];
