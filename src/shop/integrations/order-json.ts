/** An order as other programs get it: what its page shows to all who may read orders. */
import { toIsoTime, toIsoTimeOrNull } from '../../common/dates';
import { companyName, paymentName } from '../../common/delivery';
import { groupBy, indexBy } from '../../common/lists';
import { toMajor } from '../../common/money';
import { type Thousandths, fromStored, totalQuantity } from '../../common/quantities';
import { readTogether } from '../../platform/database/snapshot';
import { translator } from '../../platform/translations';
import type { OrderJson } from '../../web/integrations/order-answers';
import { addressJson } from '../customers';
import { cashOnDelivery, trackedParcelsOf } from '../dispatch';
import { type Invoice, withInvoicedVat } from '../invoices';
import { chosenOptionJson } from '../options';
import { HELD_ORDER_IDS, type OrderLine, type OrderRow, amountDue, selectQueue } from '../orders';
import { lineWorth } from '../pricing';
import type { Shop } from '../shop';

type ItemJson = OrderJson['items'][number];
type Item = OrderLine & Pick<ItemJson, 'kind'>;
type Standing = Pick<OrderJson, 'items' | 'to_send' | 'is_held'>;

interface Rows {
  orders: OrderRow[];
  lines: OrderLine[];
  credits: { line_id: number; quantity: Thousandths }[];
  invoices: Pick<Invoice, 'order_id' | 'kind' | 'revision' | 'vat'>[];
  toSend: { id: number }[];
  held: { id: number }[];
}

const GRAMS_IN_KILOGRAM = 1000;

function isItem(line: OrderLine): line is Item {
  return line.kind !== 'shipping' && line.kind !== 'alignment';
}

function itemJson(line: Item, refunded: number): ItemJson {
  return {
    id: line.id,
    kind: line.kind,
    code: line.code,
    name: line.name,
    options: line.options.map(chosenOptionJson),
    parts: line.parts.map(({ code, name, quantity }) => ({ code, name, quantity })),
    is_download: line.is_download,
    quantity: line.quantity,
    quantity_refunded: refunded,
    sold_by: line.sold_by,
    price: toMajor(line.unit_price),
    discount: toMajor(line.discount),
    total: toMajor(lineWorth(line)),
    vat_rate: line.vat_rate,
  };
}

function deliveryJson(order: OrderRow): OrderJson['delivery'] {
  const { company, pickup_point: point } = order;
  if (company === null) return null;
  return {
    company,
    name: companyName(translator(order.language), company, order.company_name),
    pickup_point: point && {
      code: point.code,
      name: point.name,
      street: point.street,
      town: point.city,
      zip: point.zip,
      country: point.country,
    },
    weight: order.weight_grams / GRAMS_IN_KILOGRAM,
    parcel_count: order.parcel_count,
    parcels: trackedParcelsOf(order).map(({ number, url }) => ({
      tracking_number: number,
      tracking_url: url ?? null,
    })),
    cash_on_delivery: toMajor(
      order.sent_at === null ? cashOnDelivery(order) : order.cash_to_collect,
    ),
    promised_send_on: order.promised_send_day,
    promised_delivery_on: order.promised_delivery_day,
  };
}

function orderJson(order: OrderRow, { items, to_send, is_held }: Standing): OrderJson {
  const { payment: method, language } = order;
  return {
    number: order.number,
    revision: order.revision,
    state: order.state,
    payment_state: order.payment_state,
    fulfilment: order.fulfilment,
    to_send,
    is_held,
    customer_id: order.account_id,
    email: order.email,
    phone: order.phone,
    delivery_address: addressJson(order.delivery_address),
    billing_address: addressJson(order.billing_address),
    note: order.note,
    language,
    delivery: deliveryJson(order),
    payment: method === null ? null : { method, name: paymentName(translator(language), method) },
    voucher: order.voucher_code || null,
    items,
    currency: order.currency,
    tax_regime: order.tax_regime,
    tax_country: order.tax_country,
    subtotal: toMajor(order.subtotal),
    discount: toMajor(order.discount),
    shipping: toMajor(order.shipping),
    alignment: toMajor(order.alignment),
    total: toMajor(order.total),
    vat: toMajor(order.vat),
    credited: toMajor(order.credited),
    paid: toMajor(order.paid),
    due: toMajor(amountDue(order)),
    refunded: toMajor(order.refunded),
    refund_due: toMajor(order.refund_due),
    due_on: order.due_on,
    created_at: toIsoTime(order.created_at),
    paid_at: toIsoTimeOrNull(order.paid_at),
    sent_at: toIsoTimeOrNull(order.sent_at),
    delivered_at: toIsoTimeOrNull(order.delivered_at),
  };
}

/** By order id. All is read at one moment, so that an order's figures agree with each other. */
export async function loadOrdersJson(shop: Shop, ids: number[]): Promise<Map<number, OrderJson>> {
  const { db } = shop;
  const read = await readTogether<Rows>(db, {
    orders: db('orders').whereIn('id', ids).select(),
    lines: db('order_lines').whereIn('order_id', ids).orderBy('id').select(),
    credits: db('order_credit_lines as l')
      .join('order_credits as c', 'c.id', 'l.credit_id')
      .whereIn('c.order_id', ids)
      .select('l.line_id', 'l.quantity'),
    invoices: db('invoices').whereIn('order_id', ids).select('order_id', 'kind', 'revision', 'vat'),
    toSend: selectQueue(shop, 'toSend').whereIn('id', ids).select('id'),
    held: db('orders').whereIn('id', ids).whereRaw(`id in (${HELD_ORDER_IDS})`).select('id'),
  });
  const linesOf = groupBy(read.lines.map(fromStored).filter(isItem), (line) => line.order_id);
  const creditsOf = groupBy(read.credits.map(fromStored), (credit) => credit.line_id);
  const invoicesOf = groupBy(read.invoices, (invoice) => invoice.order_id);
  const toSend = indexBy(read.toSend, ({ id }) => id);
  const held = indexBy(read.held, ({ id }) => id);
  return new Map(
    read.orders.map((order) => {
      const { id, revision } = order;
      const items = (linesOf.get(id) ?? [])
        .filter((line) => line.revision === revision)
        .map((line) => itemJson(line, totalQuantity(creditsOf.get(line.id) ?? [])));
      const standing = { items, to_send: toSend.has(id), is_held: held.has(id) };
      return [id, orderJson(withInvoicedVat(order, invoicesOf.get(id) ?? []), standing)];
    }),
  );
}
