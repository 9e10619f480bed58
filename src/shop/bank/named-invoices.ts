import { digitsOf } from '../../common/invoice-digits';
import { sum } from '../../common/money';
import { type OpenInvoice, findOpenInvoices } from '../credit';
import type { Shop } from '../shop';
import type { BankLine } from './types';

export interface NamedInvoices {
  /** By their own number in the message. */
  inMessage: OpenInvoice[];
  /** By the digits of their number as the symbol, which may well be an order's number too. */
  bySymbol: OpenInvoice[];
  /** All that the line names in any way, also by their orders' numbers. */
  all: OpenInvoice[];
}

/** The open invoices that a line may be meant for. Companies often quote them, not the order. */
export async function findNamedInvoices(shop: Shop, line: BankLine): Promise<NamedInvoices> {
  const words = new Set(line.message.toUpperCase().match(/[\w-]+/g));
  const symbol = digitsOf(line.symbol);
  const named = [symbol, ...[...words].map(digitsOf)].filter(Boolean);
  const open = line.is_reversal ? [] : await findOpenInvoices(shop, named);
  const inMessage = open.filter(({ number }) => words.has(number.toUpperCase()));
  const bySymbol = open.filter(({ number }) => symbol !== '' && digitsOf(number) === symbol);
  const all = open.filter(
    (invoice) =>
      inMessage.includes(invoice) ||
      bySymbol.includes(invoice) ||
      words.has(digitsOf(invoice.number)) ||
      words.has(String(invoice.order_number)),
  );
  return { inMessage, bySymbol, all };
}

export function paysExactly(line: BankLine, invoices: OpenInvoice[]): boolean {
  const isInCurrency = invoices.every(({ currency }) => currency === line.currency);
  return (
    invoices.length > 0 && isInCurrency && sum(invoices.map(({ owed }) => owed)) === line.amount
  );
}
