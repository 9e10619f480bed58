import { z } from 'zod';
import { BoughtGuidePage } from '../../../views/orders/BoughtGuidePage';
import type { OwedRefund } from '../../../views/orders/OrderRefund';
import { TrackerPage } from '../../../views/orders/TrackerPage';
import { HOUR, dayOf } from '../../common/dates';
import type { FormState } from '../../common/forms';
import { isGiftCardLine } from '../../common/gift-cards';
import { refundAccount } from '../../common/iban';
import { sum } from '../../common/money';
import { PATHS, proformaPath, trackerPath } from '../../common/paths';
import { found } from '../../common/refusal';
import { listTrackedParcels } from '../../shop/dispatch';
import {
  amountToPay,
  awaitedPayment,
  awaitsProforma,
  loadDownloads,
  transferOf,
} from '../../shop/documents';
import { listBoughtCards } from '../../shop/gift-cards';
import { giveRefundAccount } from '../../shop/order-life';
import { isUnderWay, listAttempts, paymentPagePath } from '../../shop/gateways';
import { loadGuideContent, readAttachmentFile } from '../../shop/guides';
import { hasWaitingDocuments, listInvoices, withInvoicedVat } from '../../shop/invoices';
import { listGuestCoupons } from '../../shop/loyalty';
import {
  type Order,
  awaitsCollection,
  isBeforeDispatch,
  isHeld,
  listOrderEvents,
  loadLineProducts,
  orderByReference,
  surplusOf,
} from '../../shop/orders';
import { lacksAccount, listRefunds } from '../../shop/payments';
import type { Shop } from '../../shop/shop';
import { loadAfterSales } from '../claims/claim';
import { LIMITED } from '../claims/finder';
import { form } from '../core/form';
import { type Reply, download, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { page, refusalToast } from '../layout/page';

/** An order without a parcel is delivered by its payment, and is thanked for all the same. */
function isJustPlaced({ clock }: Shop, order: Order): boolean {
  if (order.state === 'cancelled' || clock.now() - order.created_at >= HOUR) return false;
  return order.company === null || isBeforeDispatch(order);
}

async function owedRefund(
  shop: Shop,
  order: Order,
  form?: FormState,
): Promise<OwedRefund | undefined> {
  if (order.refund_due === 0 || awaitsCollection(order)) return undefined;
  const open = (await listRefunds(shop, order.id)).filter(
    (refund) => refund.settled_at === null && !refund.gateway,
  );
  const shown = open.find(lacksAccount) ?? open.at(-1);
  const amount = sum(open.map((refund) => refund.amount));
  return shown && { amount, accountEnd: shown.iban.slice(-4), form };
}

export async function trackerPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const way = awaitedPayment(order);
  const events = way === 'online' ? await listOrderEvents(shop, order.id) : [];
  const invoices = await listInvoices(shop, [order.id]);
  const props = {
    order: withInvoicedVat(order, invoices),
    products: await loadLineProducts(shop, visit.viewer, order.lines),
    debt: way && {
      way,
      amount: amountToPay(order),
      transfer: transferOf(shop, order),
      paymentPath: paymentPagePath(order.reference),
      wasTried:
        order.paid === order.paid_by_gift_card &&
        events.some((event) => event.kind === 'gateway_chosen'),
      isUnderWay: (await listAttempts(shop, order.id)).some(isUnderWay),
      isOverdue: order.due_on !== null && order.due_on < dayOf(shop.clock.now()),
      proformaPath: awaitsProforma(order) ? proformaPath(order.reference) : undefined,
    },
    refund: await owedRefund(shop, order, refused),
    awaitsCollection: awaitsCollection(order),
    isHeld: await isHeld(shop, order),
    surplus: surplusOf(order),
    invoices,
    isInvoiceComing: await hasWaitingDocuments(shop, order.id),
    downloads: await loadDownloads(shop, order, visit.language),
    coupons: await listGuestCoupons(shop, visit.viewer, order.id),
    giftCards: order.lines.some(isGiftCardLine) ? await listBoughtCards(shop, order.id) : [],
    parcels: await listTrackedParcels(shop, order),
    afterSales: await loadAfterSales(visit, order),
    isNew: isJustPlaced(shop, order),
  };
  return page(visit, TrackerPage, props, {
    title: visit.t('orders.title', { number: order.number }),
    noIndex: true,
    toast: refusalToast(refused),
  });
}

async function guidePage(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const { guides } = await loadDownloads(shop, order, visit.language);
  const { id, title } = found(guides.find((guide) => guide.id === idParam(visit)));
  const content = await loadGuideContent(shop, visit.viewer, id);
  return page(visit, BoughtGuidePage, { order, title, content }, { title, noIndex: true });
}

async function sendAttachment(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const { attachments } = await loadDownloads(shop, order, visit.language);
  const { id } = found(attachments.find((attachment) => attachment.id === idParam(visit)));
  const { name, type, content } = await readAttachmentFile(shop, id);
  return download({ name, type, body: content });
}

const accountForm = form({
  ...LIMITED,
  schema: z.object({ iban: refundAccount() }),
  async act({ shop, params }, { iban }) {
    const order = await orderByReference(shop, params.reference);
    await giveRefundAccount(shop, order.id, iban);
    return trackerPath(order.reference);
  },
  page: {
    path: `${PATHS.tracker}/:reference/ucet`,
    done: (visit, path) => redirect(visit.href(path), { phrase: 'orders.refund.saved' }),
    refused: trackerPage,
  },
});

export const trackerRoutes: Route[] = [
  get(`${PATHS.tracker}/:reference`, PUBLIC, (visit) => trackerPage(visit)),
  ...accountForm,
  get(`${PATHS.tracker}/:reference/navody/:id`, PUBLIC, guidePage),
  get(`${PATHS.tracker}/:reference/subory/:id`, PUBLIC, sendAttachment),
];
