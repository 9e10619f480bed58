import { fullName } from '../../common/addresses';
import { toIsoTime } from '../../common/dates';
import { companyName, paymentName } from '../../common/delivery';
import { mediumImagePath } from '../../common/images';
import { groupBy, indexBy } from '../../common/lists';
import { CURRENCIES, toMajor } from '../../common/money';
import { isListedLine, lineText, statusKey, trackerStep } from '../../common/order-status';
import { netOf } from '../../common/totals';
import { sentParcelNumber } from '../../common/parcels';
import { trackedParcelsOf } from '../../shop/dispatch';
import { amountToPay } from '../../shop/documents';
import { type Invoice, listInvoices, withInvoicedVat } from '../../shop/invoices';
import { type LineProduct, type Order, type OrderLine, loadLineProducts } from '../../shop/orders';
import type { Visit } from '../core/visit';
import { chosenOptionJson } from '../../shop/options';
import type { PurchaseJson } from './answers';

function packageJson(order: Order): PurchaseJson['package'] {
  const point = order.pickup_point;
  const parcels = (sentParcelNumber(order) ? trackedParcelsOf(order) : []).map(
    ({ number, url }) => ({ barcode: number, tracking_url: url ?? null }),
  );
  const [first] = parcels;
  if (!point && !first) return null;
  return {
    place: point?.name ?? null,
    location: point?.code ?? null,
    barcode: first?.barcode ?? null,
    tracking_url: first?.tracking_url ?? null,
    ...(parcels.length > 1 && { parcels }),
    street: point?.street ?? null,
    zip: point?.zip ?? null,
    city: point?.city ?? null,
    country_code: point?.country ?? null,
  };
}

interface PurchaseParts {
  /** By product id. */
  products: Map<number, LineProduct>;
  invoices: Invoice[];
}

function purchaseJson(
  { t, href }: Visit,
  order: Order,
  { products, invoices }: PurchaseParts,
): PurchaseJson {
  const productOf = (line: OrderLine): PurchaseJson['items'][number]['product'] => {
    const { path, picture } = products.get(line.product_id ?? 0) ?? {};
    return {
      id: line.product_id,
      url: path ? href(path) : null,
      image_medium: picture ? mediumImagePath(picture.file) : null,
    };
  };
  const { delivery_address: delivery, billing_address: billing } = order;
  const { symbol, round, code } = CURRENCIES[order.currency];
  const invoiced = withInvoicedVat(order, invoices);
  const goods = order.lines.filter((line) => line.kind === 'goods');
  const gifts = order.lines.filter((line) => line.kind === 'gift');
  return {
    id: order.number,
    hash: order.reference,
    purchase_created_at: toIsoTime(order.created_at),
    promise_send_date: order.promised_send_day,
    promise_delivery_date: order.promised_delivery_day,
    step: trackerStep(order),
    old_status: t(statusKey(order)),
    state: order.state,
    payment_state: order.payment_state,
    fulfilment: order.fulfilment,
    delivery_type:
      order.company === null
        ? null
        : { id: order.company, name: companyName(t, order.company, order.company_name) },
    payment_type: { id: order.payment, name: paymentName(t, order.payment) },
    package: packageJson(order),
    full_name: fullName(delivery),
    street: delivery.street,
    zip: delivery.zip,
    town: delivery.town,
    country: { code: delivery.country },
    contact: order.phone,
    email: order.email,
    invoice_name: billing.companyName || fullName(billing),
    invoice_street: billing.street,
    invoice_zip: billing.zip,
    invoice_town: billing.town,
    invoice_country: { code: billing.country },
    invoice_contact: order.phone,
    invoice_email: order.email,
    company_name: billing.companyName,
    company_number: billing.companyNumber,
    company_tax_number: billing.companyTaxNumber ?? '',
    company_vat: billing.companyVat,
    user_note: order.note,
    gift: gifts.map((line) => line.name).join(', ') || null,
    items: order.lines.filter(isListedLine).map((line) => ({
      product: productOf(line),
      name: line.name,
      text: lineText(t, line),
      options: line.options.map(chosenOptionJson),
      no_withdrawal: line.no_withdrawal,
      quantity: line.quantity,
      sold_by: line.sold_by,
      price: toMajor(line.unit_price),
    })),
    currency: { code, symbol, round },
    three_for_two_saving: toMajor(invoiced.deal_saving),
    subtotal: toMajor(invoiced.subtotal),
    price_shipping: toMajor(invoiced.shipping),
    price_alignment: toMajor(invoiced.alignment),
    voucher_text: invoiced.voucher_code || null,
    voucher_price: toMajor(invoiced.discount),
    total_without_vat: toMajor(netOf(invoiced)),
    vat: toMajor(invoiced.vat),
    total: toMajor(invoiced.total),
    price_payed: toMajor(invoiced.paid - invoiced.refunded),
    price_due: toMajor(amountToPay(order)),
    due_date: order.due_on,
    invoices: invoices.map(({ number, kind }) => ({ number, kind })),
    unique_products: [...indexBy(goods, (line) => line.product_id).values()].map((line) => ({
      name: line.name,
      image: { url: productOf(line).image_medium },
    })),
  };
}

/** In the order given, and in the same number of queries for one order or for a page of them. */
export async function purchasesJson(visit: Visit, orders: Order[]): Promise<PurchaseJson[]> {
  const { shop, viewer } = visit;
  const products = await loadLineProducts(
    shop,
    viewer,
    orders.flatMap((order) => order.lines),
  );
  const invoices = groupBy(
    await listInvoices(
      shop,
      orders.map((order) => order.id),
    ),
    (invoice) => invoice.order_id,
  );
  return orders.map((order) =>
    purchaseJson(visit, order, { products, invoices: invoices.get(order.id) ?? [] }),
  );
}
