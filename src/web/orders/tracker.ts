import { BoughtGuidePage } from '../../../views/orders/BoughtGuidePage';
import { TrackerPage } from '../../../views/orders/TrackerPage';
import { HOUR } from '../../common/dates';
import { PATHS } from '../../common/paths';
import { found } from '../../common/refusal';
import { lastParcelState } from '../../shop/dispatch';
import { amountToPay, awaitedPayment, loadDownloads, transferOf } from '../../shop/flows/documents';
import { paymentPagePath } from '../../shop/flows/start-payment';
import { loadGuideContent, readAttachmentFile } from '../../shop/guides';
import { listInvoices } from '../../shop/invoices';
import { listGuestCoupons } from '../../shop/loyalty';
import { listOrderEvents, loadLineProducts, orderByReference } from '../../shop/orders';
import { loadAfterSales } from '../claims/claim';
import { type Reply, download } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { page } from '../layout/page';

async function trackerPage(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const way = awaitedPayment(order);
  const events = way === 'online' ? await listOrderEvents(shop, order.id) : [];
  const props = {
    order,
    products: await loadLineProducts(shop, visit.viewer, order.lines),
    debt: way && {
      way,
      amount: amountToPay(order),
      transfer: transferOf(shop, order),
      paymentPath: paymentPagePath(order.reference),
      wasTried: order.paid === 0 && events.some((event) => event.kind === 'gateway_chosen'),
    },
    invoices: await listInvoices(shop, [order.id]),
    downloads: await loadDownloads(shop, order, visit.language),
    coupons: await listGuestCoupons(shop, visit.viewer, order.id),
    parcelState: (await lastParcelState(shop, order))?.state,
    afterSales: await loadAfterSales(visit, order),
    isNew: order.state !== 'cancelled' && shop.clock.now() - order.created_at < HOUR,
  };
  return page(visit, TrackerPage, props, {
    title: visit.t('orders.title', { number: order.number }),
    noIndex: true,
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

export const trackerRoutes: Route[] = [
  get(`${PATHS.tracker}/:reference`, PUBLIC, trackerPage),
  get(`${PATHS.tracker}/:reference/navody/:id`, PUBLIC, guidePage),
  get(`${PATHS.tracker}/:reference/subory/:id`, PUBLIC, sendAttachment),
];
