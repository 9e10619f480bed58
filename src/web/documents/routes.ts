import { z } from 'zod';
import { DOCUMENT_FORMATS, type DocumentFormat } from '../../common/accounting';
import { optionalText, parseFields } from '../../common/fields';
import { DEDICATION } from '../../common/gift-cards';
import { PATHS } from '../../common/paths';
import { found, notFound } from '../../common/refusal';
import { holds } from '../../common/rights';
import { documentFile } from '../../shop/accounting';
import {
  type PdfFile,
  giftCardPdf,
  hasProforma,
  invoicePdf,
  proformaPdf,
  purchasePdf,
  transferOf,
  transferQrPng,
} from '../../shop/documents';
import { listBoughtCards } from '../../shop/gift-cards';
import { findInvoice } from '../../shop/invoices';
import { type Order, findOrder, orderByReference } from '../../shop/orders';
import { type Reply, download } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';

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

const DEDICATED = z.object({
  name: optionalText(DEDICATION.name),
  message: optionalText(DEDICATION.message),
});

/** The dedication is printed, and not kept. */
async function showGiftCard(visit: Visit): Promise<Reply> {
  const { shop, params, language, query } = visit;
  const order = await orderByReference(shop, params.reference);
  const card = found(
    (await listBoughtCards(shop, order.id)).find(({ id }) => id === idParam(visit)),
  );
  return showPdf(await giftCardPdf(shop, card, language, parseFields(DEDICATED, query)));
}

async function showPurchase({ shop, params }: Visit): Promise<Reply> {
  return showPdf(await purchasePdf(shop, await orderByReference(shop, params.hash)));
}

async function showProforma({ shop, params }: Visit): Promise<Reply> {
  const order = await orderByReference(shop, params.reference);
  if (!hasProforma(order)) throw notFound();
  return showPdf(await proformaPdf(shop, order));
}

/** Numbers can be guessed, so a stranger's invoice answers just as a missing one does. */
async function showInvoice(
  visit: Visit,
  mayRead: (order: Order) => boolean,
  format?: DocumentFormat,
): Promise<Reply> {
  const { shop, params } = visit;
  const invoice = found(await findInvoice(shop, params.number ?? ''));
  const order = found(await findOrder(shop, { id: invoice.order_id }));
  if (!mayRead(order)) throw notFound();
  if (format) return download(await documentFile(shop, format, invoice, order));
  return showPdf(await invoicePdf(shop, invoice, order));
}

function showOwnInvoice(visit: Visit, format?: DocumentFormat): Promise<Reply> {
  const { id, rights } = accountOf(visit);
  const readsAll = holds(rights, 'invoices:read') || holds(rights, 'orders:write');
  return showInvoice(visit, (order) => order.account_id === id || readsAll, format);
}

async function showOrdersInvoice(visit: Visit, format?: DocumentFormat): Promise<Reply> {
  const { id } = await orderByReference(visit.shop, visit.params.reference);
  return showInvoice(visit, (order) => order.id === id, format);
}

/** The PDF, or with a format the same document as data. */
function invoiceRoutes(format?: DocumentFormat): Route[] {
  const path = format ? `faktury/:number/${format}` : 'faktury/:number';
  return [
    get(`/moje/${path}`, { ...DRAWN, access: 'account' }, (visit) => showOwnInvoice(visit, format)),
    get(`${PATHS.tracker}/:reference/${path}`, DRAWN, (visit) => showOrdersInvoice(visit, format)),
  ];
}

export const documentsRoutes: Route[] = [
  get('/pdf/:hash', DRAWN, showPurchase),
  get(`${PATHS.tracker}/:reference/zalohova-faktura`, DRAWN, showProforma),
  ...invoiceRoutes(),
  ...DOCUMENT_FORMATS.flatMap((format) => invoiceRoutes(format)),
  get(`${PATHS.tracker}/:reference/darcekove-karty/:id`, DRAWN, showGiftCard),
  get(`${PATHS.tracker}/:reference/qr.png`, DRAWN, qrPicture),
];
