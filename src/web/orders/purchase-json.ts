import { fullName } from '../../common/addresses';
import { toIsoTime } from '../../common/dates';
import { companyName, paymentName } from '../../common/delivery';
import { mediumImagePath } from '../../common/images';
import { groupBy, indexBy } from '../../common/lists';
import { CURRENCIES, toMajor } from '../../common/money';
import { isListedLine, lineText, statusKey, trackerStep } from '../../common/order-status';
import { netOf } from '../../common/totals';
import { sentParcelNumber, trackingUrl } from '../../common/tracking-links';
import { type Invoice, listInvoices, withInvoicedVat } from '../../shop/invoices';
import { type LineProduct, type Order, type OrderLine, loadLineProducts } from '../../shop/orders';
import type { Visit } from '../core/visit';

function addressFields({
  delivery_address: delivery,
  billing_address: billing,
  ...order
}: Order): object {
  return {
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
  };
}

function packageJson(order: Order): object | null {
  const point = order.pickup_point;
  const barcode = sentParcelNumber(order);
  if (!point && !barcode) return null;
  return {
    place: point?.name ?? null,
    location: point?.code ?? null,
    barcode: barcode || null,
    tracking_url: trackingUrl({ ...order, tracking_number: barcode }) ?? null,
    street: point?.street ?? null,
    zip: point?.zip ?? null,
    city: point?.city ?? null,
    country_code: point?.country ?? null,
  };
}

function totalFields(order: Order): object {
  const { symbol, round, code } = CURRENCIES[order.currency];
  return {
    currency: { code, symbol, round },
    subtotal: toMajor(order.subtotal),
    price_shipping: toMajor(order.shipping),
    price_alignment: toMajor(order.alignment),
    voucher_text: order.voucher_code || null,
    voucher_price: toMajor(order.discount),
    total_without_vat: toMajor(netOf(order)),
    vat: toMajor(order.vat),
    total: toMajor(order.total),
    price_payed: toMajor(order.paid - order.refunded),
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
): object {
  const productOf = (
    line: OrderLine,
  ): { id: number | null; url: string | null; image_medium: string | null } => {
    const { path, picture } = products.get(line.product_id ?? 0) ?? {};
    return {
      id: line.product_id,
      url: path ? href(path) : null,
      image_medium: picture ? mediumImagePath(picture.file) : null,
    };
  };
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
    ...addressFields(order),
    user_note: order.note,
    gift: gifts.map((line) => line.name).join(', ') || null,
    items: order.lines.filter(isListedLine).map((line) => ({
      product: productOf(line),
      name: line.name,
      text: lineText(t, line),
      quantity: line.quantity,
      price: toMajor(line.unit_price),
    })),
    ...totalFields(withInvoicedVat(order, invoices)),
    invoices: invoices.map(({ number, kind }) => ({ number, kind })),
    unique_products: [...indexBy(goods, (line) => line.product_id).values()].map((line) => ({
      name: line.name,
      image: { url: productOf(line).image_medium },
    })),
  };
}

/** In the order given, and in the same number of queries for one order or for a page of them. */
export async function purchasesJson(visit: Visit, orders: Order[]): Promise<object[]> {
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
