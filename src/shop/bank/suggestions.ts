import { fold } from '../../common/text';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import { findNamedInvoices } from './named-invoices';
import { selectUnpaidOrders, summarizeOrder } from './order-summaries';
import type { BankLine, OrderSummary } from './types';

const MOST_CANDIDATES = 100;
const MOST_SUGGESTIONS = 5;
const WEIGHTS = { number: 5, amount: 2, name: 2, similar: 1 };

export type Clue = keyof typeof WEIGHTS;
export type Suggestion = OrderSummary & { clues: Clue[] };

function wordsOf(text: string): string[] {
  return fold(text).match(/\p{L}{3,}/gu) ?? [];
}

function numbersIn({ symbol, message }: BankLine): number[] {
  return (`${symbol} ${message}`.match(/(?<!\d)\d{10}(?!\d)/g) ?? []).map(Number);
}

/** One digit wrong, missing or extra, or two neighbours swapped. */
function isSlipOf(typed: string, meant: string): boolean {
  let start = 0;
  while (start < meant.length && typed[start] === meant[start]) start += 1;
  const [one, other] = [typed.slice(start), meant.slice(start)];
  const swapped = one.charAt(1) + one.charAt(0) + one.slice(2);
  const isSlip =
    [one.slice(1), swapped].includes(other) || [one, one.slice(1)].includes(other.slice(1));
  return one !== other && isSlip;
}

function cluesOf(line: BankLine, order: OrderRow, namedIds: number[]): Clue[] {
  const { lastName, companyName } = order.billing_address;
  const said = wordsOf(`${line.payer} ${line.message}`);
  const isNamed = (name = ''): boolean =>
    wordsOf(name).length > 0 && wordsOf(name).every((word) => said.includes(word));
  const holds: Record<Clue, boolean> = {
    number: numbersIn(line).includes(order.number) || namedIds.includes(order.id),
    amount: order.currency === line.currency && summarizeOrder(order).due === line.amount,
    name: isNamed(lastName) || isNamed(companyName),
    similar: isSlipOf(line.symbol, String(order.number)),
  };
  return (Object.keys(holds) as Clue[]).filter((clue) => holds[clue]);
}

async function listCandidates(shop: Shop, line: BankLine, namedIds: number[]): Promise<OrderRow[]> {
  const queries = [
    shop.db('orders').whereIn('number', numbersIn(line)).orWhereIn('id', namedIds),
    selectUnpaidOrders(shop).whereRaw('total - credited - paid = ?', [line.amount]),
    ...wordsOf(line.payer)
      .slice(0, 3)
      .map((word) => selectUnpaidOrders(shop).whereRaw('search_text like ?', [`%${word}%`])),
  ];
  const candidates = new Map<number, OrderRow>();
  for (const query of queries) {
    const orders = (await query.orderBy('id', 'desc').limit(MOST_CANDIDATES)) as OrderRow[];
    for (const order of orders) candidates.set(order.id, order);
  }
  return [...candidates.values()];
}

/** The orders that a waiting payment may be meant for, the likeliest first. */
export async function suggestOrders(shop: Shop, line: BankLine): Promise<Suggestion[]> {
  const scoreOf = ({ clues }: Suggestion): number =>
    clues.reduce((score, clue) => score + WEIGHTS[clue], 0);
  const namedIds = (await findNamedInvoices(shop, line)).all.map((invoice) => invoice.order_id);
  return (await listCandidates(shop, line, namedIds))
    .map((order) => ({ ...summarizeOrder(order), clues: cluesOf(line, order, namedIds) }))
    .filter((suggestion) => scoreOf(suggestion) > WEIGHTS.similar)
    .sort((one, other) => scoreOf(other) - scoreOf(one))
    .slice(0, MOST_SUGGESTIONS);
}
