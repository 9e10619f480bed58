import { PATHS } from '../../common/paths';
import { found, notFound } from '../../common/refusal';
import {
  type PdfFile,
  invoicePdf,
  purchasePdf,
  transferOf,
  transferQrPng,
} from '../../shop/flows/documents';
import { findInvoice } from '../../shop/invoices';
import { type Order, findOrder, orderByReference } from '../../shop/orders';
import { type Reply, download } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';

/** Drawing costs far more than a page does. */
const DRAWN: RouteOptions = { access: 'public', limit: { times: 60, seconds: 60 } };

async function qrPicture({ shop, params }: Visit): Promise<Reply> {
  const transfer = found(transferOf(shop, await orderByReference(shop, params.reference)));
  const body = await transferQrPng(transfer);
  return download({ name: `qr-${transfer.symbol}.png`, type: 'image/png', body, isInline: true });
}

function showPdf(file: PdfFile): Reply {
  return download({ ...file, isInline: true });
}

async function showPurchase({ shop, params }: Visit): Promise<Reply> {
  return showPdf(await purchasePdf(shop, await orderByReference(shop, params.hash)));
}

/** Numbers can be guessed, so a stranger's invoice answers just as a missing one does. */
async function showInvoice(visit: Visit, mayRead: (order: Order) => boolean): Promise<Reply> {
  const { shop, params } = visit;
  const invoice = found(await findInvoice(shop, params.number ?? ''));
  const order = found(await findOrder(shop, { id: invoice.order_id }));
  if (!mayRead(order)) throw notFound();
  return showPdf(await invoicePdf(shop, invoice, order));
}

function showOwnInvoice(visit: Visit): Promise<Reply> {
  const { id, roles } = accountOf(visit);
  return showInvoice(visit, (order) => order.account_id === id || roles.includes('ROLE_ADMIN'));
}

async function showOrdersInvoice(visit: Visit): Promise<Reply> {
  const { id } = await orderByReference(visit.shop, visit.params.reference);
  return showInvoice(visit, (order) => order.id === id);
}

export const documentsRoutes: Route[] = [
  get('/pdf/:hash', DRAWN, showPurchase),
  get('/moje/faktury/:number', { ...DRAWN, access: 'account' }, showOwnInvoice),
  get(`${PATHS.tracker}/:reference/faktury/:number`, DRAWN, showOrdersInvoice),
  get(`${PATHS.tracker}/:reference/qr.png`, DRAWN, qrPicture),
];
