import { dayOf, formatDate, formatDateTime } from '../../common/dates';
import { paymentName } from '../../common/delivery';
import { homeDeliveryOf } from '../../common/destination';
import { formatLine, formatQuantity } from '../../common/measures';
import type { Minor } from '../../common/money';
import { nameWithOptions } from '../../common/options';
import { isListedLine, statusKey } from '../../common/order-status';
import type { Translate } from '../../common/phrases';
import { amountOf } from '../../common/quantities';
import { totalsOfOrder, totalsRows } from '../../common/totals';
import type { PdfBlock, PdfFact, PdfTable } from '../../formats/pdf';
import { translator } from '../../platform/translations';
import { draftInvoice, listInvoices, withInvoicedVat } from '../invoices';
import type { Order } from '../orders';
import type { Shop } from '../shop';
import { deliveryFacts, labelFacts } from './order-facts';
import {
  type PdfFile,
  buyerParties,
  moneyWriter,
  paymentBlocks,
  sellerParty,
  sellerSmallPrint,
  writeShopPdf,
} from './stationery';
import { awaitsProforma, proformaDueDay } from './transfer';

function itemsTable(t: Translate, money: (amount: Minor) => string, order: Order): PdfTable {
  const lines = order.lines.filter((line) => isListedLine(line) || line.kind === 'gift');
  return {
    head: ['item', 'quantity', 'unitPrice', 'total'].map((key) => t(`documents.table.${key}`)),
    rows: lines.map(
      ({ kind, name, code, options, parts, quantity, sold_by, unit_price: price }) => ({
        cells: [
          nameWithOptions({ name, options }),
          formatQuantity({ quantity, sold_by }, order.language),
          kind === 'gift' ? t('orders.gift') : money(price),
          money(amountOf(price, quantity)),
        ],
        note: [code, ...parts.map((part) => formatLine(part, order.language))].join('\n').trim(),
      }),
    ),
  };
}

/** The parties, the given facts, the goods, the totals and the way to pay. */
async function orderBlocks(shop: Shop, order: Order, facts: PdfFact[]): Promise<PdfBlock[]> {
  const t = translator(order.language);
  const money = moneyWriter(order.language, order.currency);
  const delivery = homeDeliveryOf(order);
  const totals = totalsOfOrder(withInvoicedVat(order, await listInvoices(shop, [order.id])));
  const balance = labelFacts(t, {
    'totals.credited': order.credited > 0 && order.state !== 'cancelled' && money(-order.credited),
    'totals.paid': order.paid > order.paid_by_gift_card && money(order.paid),
    'totals.refunded': order.refunded > 0 && money(order.refunded),
  });
  const { seller, buyer } = draftInvoice(shop.settings, order, dayOf(order.created_at));
  return [
    { kind: 'parties', parties: [sellerParty(t, seller), ...buyerParties(t, buyer, delivery)] },
    { kind: 'facts', facts },
    { kind: 'table', table: itemsTable(t, money, order) },
    { kind: 'totals', totals: [...totalsRows(t, money, totals), ...balance] },
    ...(await paymentBlocks(shop, order)),
  ];
}

/** The order as it stands now. It is no tax document, and says so. */
export async function purchasePdf(shop: Shop, order: Order): Promise<PdfFile> {
  const { language } = order;
  const t = translator(language);
  const facts = labelFacts(t, {
    placedOn: formatDateTime(order.created_at),
    state: t(statusKey(order)),
    contact: [order.email, order.phone].filter(Boolean).join('\n'),
  });
  const blocks = await orderBlocks(shop, order, [...facts, ...deliveryFacts(t, order)]);
  if (order.note) blocks.push({ kind: 'paragraph', title: t('orders.note'), text: order.note });
  return writeShopPdf(shop, {
    language,
    title: t('orders.title', { number: order.number }),
    subtitle: t('documents.subtitle.order'),
    createdAt: shop.clock.now(),
    blocks,
  });
}

/** A request to pay. It enters no books, so it bears the order's number and follows its changes. */
export async function proformaPdf(shop: Shop, order: Order): Promise<PdfFile> {
  const { language, number } = order;
  const t = translator(language);
  const facts = Object.entries({
    issuedOn: formatDate(order.created_at),
    dueOn: formatDate(proformaDueDay(shop, order)),
    order: String(number),
    payment: paymentName(t, order.payment),
  }).map(([key, value]) => ({ label: t(`documents.facts.${key}`), value }));
  const { seller } = draftInvoice(shop.settings, order, dayOf(order.created_at));
  const request = awaitsProforma(order) && t('documents.proformaNote');
  const text = [request, sellerSmallPrint(seller)].filter(Boolean).join('\n');
  return writeShopPdf(shop, {
    language,
    title: t('documents.title.proforma', { number }),
    subtitle: t('documents.subtitle.order'),
    createdAt: shop.clock.now(),
    blocks: [...(await orderBlocks(shop, order, facts)), { kind: 'paragraph', text }],
  });
}
