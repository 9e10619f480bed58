import type { Knex } from 'knex';
import { groupBy } from '../../common/lists';
import type { Minor } from '../../common/money';
import { type Thousandths, fromStored } from '../../common/quantities';
import type { KeyRange } from '../../platform/database/batches';
import { readTogether } from '../../platform/database/snapshot';
import type { StockReason } from '../catalog';
import type { CardEntry } from '../gift-cards';
import type { CreditDraft, Invoice, InvoiceDraft } from '../invoices';
import type { Order, OrderLine, OrderRow } from '../orders';
import type { Payment, Refund } from '../payments';
import type { RefundedLine } from '../pricing';
import type { Shop } from '../shop';

export type Document = Omit<Invoice, 'seller' | 'buyer' | 'delivery_address'>;

interface Parts {
  /** Of every revision. */
  allLines: OrderLine;
  credits: { id: number; amount: Minor };
  creditLines: RefundedLine & { credit_id: number; reason: string };
  /** Bought coupons that have not been taken back. */
  coupons: { product_id: number | null };
  /** Those that it bought, unless voided. */
  giftCards: { amount: Minor };
  cardEntries: Pick<CardEntry, 'kind' | 'order_amount'>;
  payments: Payment;
  refunds: Pick<Refund, 'amount' | 'settled_at'>;
  documents: Document;
  drafts: { content: InvoiceDraft | CreditDraft };
  movements: { id: number; product_id: number; change: Thousandths; reason: StockReason };
  points: { kind: string; value: number };
  sales: Record<'product_id' | 'euro_rate' | 'quantity' | 'worth' | 'commission', number>;
  voucherSales: Record<'rate' | 'czk_rate' | 'turnover' | 'commission', number>;
  earnings: { source: string; amount: Minor };
}

/** An order with all that was booked for it, as it stood at one moment. */
export type OrderFile = { order: Order } & { [Name in keyof Parts]: Parts[Name][] };

type Rows = Record<keyof Parts, { order_id: number }[]> & { orders: OrderRow[] };

const DOCUMENT_COLUMNS = [
  ...['order_id', 'order_number', 'number', 'kind', 'revision', 'corrects', 'currency'],
  ...['lines', 'vat_totals', 'alignment', 'total', 'vat', 'vat_eur', 'exchange_rate', 'due_on'],
];

function selectParts({ db }: Shop, range: KeyRange): Record<keyof Parts, Knex.QueryBuilder> {
  const rowsOf = (table: string): Knex.QueryBuilder => db(table).whereBetween('order_id', range);
  return {
    allLines: rowsOf('order_lines'),
    credits: rowsOf('order_credits'),
    creditLines: rowsOf('order_credits as c')
      .join('order_credit_lines as l', 'l.credit_id', 'c.id')
      .select('l.*', 'c.order_id', 'c.reason'),
    coupons: rowsOf('bought_coupons').whereNull('withdrawn_at'),
    giftCards: rowsOf('gift_cards').whereNull('voided_at').select('order_id', 'amount'),
    cardEntries: rowsOf('gift_card_entries'),
    payments: rowsOf('payments'),
    refunds: rowsOf('refunds'),
    documents: rowsOf('invoices').orderBy(['order_id', 'id']).select(DOCUMENT_COLUMNS),
    drafts: rowsOf('invoice_drafts'),
    movements: rowsOf('stock_movements'),
    points: db('orders as o')
      .joinRaw(
        "join point_entries as e on e.account_id = o.account_id and e.source = 'order:' || o.id",
      )
      .whereBetween('o.id', range)
      .select('o.id as order_id', 'e.kind', 'e.value'),
    sales: rowsOf('seller_sales'),
    voucherSales: rowsOf('influencer_sales'),
    earnings: rowsOf('earning_entries'),
  };
}

export async function readOrderFiles(shop: Shop, range: KeyRange): Promise<OrderFile[]> {
  const { orders, ...parts } = await readTogether<Rows>(shop.db, {
    orders: shop.db('orders').whereBetween('id', range).orderBy('id'),
    ...selectParts(shop, range),
  });
  const grouped = Object.entries(parts).map(
    ([name, rows]) => [name, groupBy(rows, (row) => row.order_id)] as const,
  );
  return orders.map((row) => {
    const own = grouped.map(([name, byOrder]) => [name, byOrder.get(row.id) ?? []]);
    const file = Object.fromEntries(own) as Omit<OrderFile, 'order'>;
    const allLines = file.allLines.map(fromStored);
    const lines = allLines.filter((line) => line.revision === row.revision);
    return {
      ...file,
      allLines,
      creditLines: file.creditLines.map(fromStored),
      sales: file.sales.map(fromStored),
      order: { ...row, lines },
    };
  });
}
