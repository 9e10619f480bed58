import { toIsoTime } from '../../common/dates';
import { toMajor } from '../../common/money';
import type { InvoiceJson } from '../../web/integrations/invoice-answers';
import { addressJson } from '../customers';
import type { Invoice, InvoiceLine, InvoiceSeller } from '../invoices';
import type { Shop } from '../shop';

function sellerJson(seller: InvoiceSeller): InvoiceJson['seller'] {
  return {
    street: seller.street,
    town: seller.town,
    zip: seller.zip,
    country: seller.country,
    company_name: seller.name,
    company_number: seller.companyNumber,
    company_tax_number: seller.taxNumber,
    company_vat: seller.vatNumber,
    register: seller.register,
    iban: seller.iban,
    swift: seller.swift,
  };
}

function itemJson(line: InvoiceLine): InvoiceJson['items'][number] {
  return {
    kind: line.kind,
    code: line.code,
    name: line.name,
    quantity: line.quantity,
    sold_by: line.sold_by ?? 'ks',
    price: toMajor(line.unit_price),
    discount: toMajor(line.discount),
    total: toMajor(line.total),
    vat_rate: line.vat_rate,
  };
}

function invoiceJson(invoice: Invoice): InvoiceJson {
  return {
    number: invoice.number,
    kind: invoice.kind,
    order_number: invoice.order_number,
    corrects: invoice.corrects,
    reason: invoice.reason,
    issued_on: invoice.issued_on,
    supplied_on: invoice.supplied_on,
    due_on: invoice.due_on,
    payment_method: invoice.payment,
    language: invoice.language,
    seller: sellerJson(invoice.seller),
    billing_address: addressJson(invoice.buyer),
    delivery_address: addressJson(invoice.delivery_address),
    items: invoice.lines.map(itemJson),
    vat_totals: invoice.vat_totals.map(({ rate, net, vat, gross, vat_eur }) => ({
      rate,
      net: toMajor(net),
      vat: toMajor(vat),
      gross: toMajor(gross),
      vat_eur: toMajor(vat_eur),
    })),
    currency: invoice.currency,
    tax_regime: invoice.tax_regime,
    tax_country: invoice.tax_country,
    alignment: toMajor(invoice.alignment),
    total: toMajor(invoice.total),
    vat: toMajor(invoice.vat),
    vat_eur: toMajor(invoice.vat_eur),
    exchange_rate: invoice.exchange_rate,
    created_at: toIsoTime(invoice.created_at),
  };
}

/** Invoices and credit notes, by their id. */
export async function loadInvoicesJson(
  { db }: Shop,
  ids: number[],
): Promise<Map<number, InvoiceJson>> {
  const invoices = await db('invoices').whereIn('id', ids).select();
  return new Map(invoices.map((invoice) => [invoice.id, invoiceJson(invoice)]));
}
