import { type SkippedNumbers, afterSkips } from '../../platform/counters';
import { walkKeys } from '../../platform/database/batches';
import { readTogether } from '../../platform/database/snapshot';
import { type Invoice, formatNumber } from '../invoices';
import type { Shop } from '../shop';
import { type Disagreement, findingsOn } from './findings';

const BATCH = 500;
const ORDERS_IN_YEAR = 1_000_000;

/** The highest count that was met in each series, by the name of its counter. */
type Reached = Map<string, number>;

type Numbered = Pick<Invoice, 'number' | 'kind' | 'order_id' | 'issued_on'> & {
  sequence: number;
  number_format: string;
};

interface Ends {
  counters: { name: string; value: number }[];
  /** Given out after the backup that this shop was restored from. */
  skips: SkippedNumbers[];
  orders: { last: number | null }[];
  invoices: { last: number | null }[];
}

/** Whoever takes a number holds its counter until the commit, so no lower one can come later. */
function readEnds({ db }: Shop): Promise<Ends> {
  return readTogether<Ends>(db, {
    counters: db('counters'),
    skips: db('skipped_numbers'),
    orders: db('orders').max({ last: 'id' }),
    invoices: db('invoices').max({ last: 'id' }),
  });
}

async function* checkOrderNumbers(
  { db }: Shop,
  ends: Ends,
  reached: Reached,
): AsyncGenerator<Disagreement> {
  for await (const range of walkKeys(db, 'orders', 'number', BATCH)) {
    const orders = await db('orders')
      .whereBetween('number', range)
      .orderBy('number')
      .select('id', 'number');
    for (const { id, number } of orders.filter(({ id }) => id <= (ends.orders[0]?.last ?? 0))) {
      const year = Math.floor(number / ORDERS_IN_YEAR);
      const series = `orders ${year}`;
      const before =
        afterSkips(ends.skips, series, reached.get(series) ?? 0) || year * ORDERS_IN_YEAR;
      const findings = findingsOn({ name: number, path: `/admin/orders/${id}` });
      findings.compare('orderGap', number, before + 1);
      reached.set(series, number);
      yield* findings.list;
    }
  }
}

/** A series passes over a number only when the other one has taken it. */
async function nextFreeNumber({ db }: Shop, document: Numbered, after: number): Promise<string> {
  const { kind, sequence, number_format, issued_on } = document;
  for (let count = after + 1; ; count += 1) {
    const number = formatNumber(number_format, issued_on.slice(0, 4), count);
    if (count >= sequence) return number;
    if (!(await db('invoices').where({ number }).whereNot({ kind }).first('id'))) return number;
  }
}

async function* checkDocumentNumbers(
  shop: Shop,
  ends: Ends,
  reached: Reached,
): AsyncGenerator<Disagreement> {
  const begun = new Set<string>();
  for await (const range of walkKeys(shop.db, 'invoices', 'id', BATCH / 2)) {
    const documents = await shop
      .db('invoices')
      .whereBetween('id', range)
      .where('id', '<=', ends.invoices[0]?.last ?? 0)
      .orderBy('id')
      .select('number', 'kind', 'order_id', 'issued_on', 'sequence', 'number_format');
    for (const document of documents) {
      const { number, kind, sequence } = document;
      const series = `${kind} ${document.issued_on.slice(0, 4)}`;
      // The very first document may continue a series that was begun elsewhere.
      const last = reached.get(series) ?? (begun.has(kind) ? 0 : sequence - 1);
      const before = afterSkips(ends.skips, series, last);
      const findings = findingsOn({ name: number, path: `/admin/orders/${document.order_id}` });
      findings.compare('documentGap', number, await nextFreeNumber(shop, document, before));
      begun.add(kind);
      reached.set(series, sequence);
      yield* findings.list;
    }
  }
}

/** Orders and documents are numbered without gaps, and each counter stands at its last number. */
export async function* checkNumbers(shop: Shop): AsyncGenerator<Disagreement> {
  const ends = await readEnds(shop);
  const reached: Reached = new Map();
  yield* checkOrderNumbers(shop, ends, reached);
  yield* checkDocumentNumbers(shop, ends, reached);

  const counters = new Map(ends.counters.map(({ name, value }) => [name, value]));
  for (const series of new Set([...counters.keys(), ...reached.keys()])) {
    const [, kind, year = ''] = /^(orders|invoice|credit_note) (\d+)$/.exec(series) ?? [];
    if (!kind) continue;
    const path = kind === 'orders' ? '/admin/orders' : '/admin/invoices';
    const findings = findingsOn({ name: year, path });
    const last = afterSkips(ends.skips, series, reached.get(series) ?? 0);
    findings.compare(`counter.${kind}`, counters.get(series) ?? 0, last);
    yield* findings.list;
  }
}
