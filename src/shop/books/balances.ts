import { inUnits } from '../../common/quantities';
import { walkKeys } from '../../platform/database/batches';
import { PRODUCT_FIGURES } from '../catalog';
import type { Shop } from '../shop';
import { type Disagreement, findingsOn } from './findings';

/** Two figures in SQL about the record `r`. One statement reads both, so they are of one moment. */
interface Balance {
  rule: string;
  found: string;
  expected: string;
  isMoney?: boolean;
}

interface Register {
  table: string;
  /** The column by which the staff know a record. */
  name: string;
  pathOf(id: number): string;
  balances: Balance[];
}

type Row = { id: number; name: string | null } & Record<`${'found' | 'expected'}${number}`, number>;

const BATCH = 50;

function total(figure: string, table: string, link = 'account_id'): string {
  return `(select coalesce(sum(${figure}), 0) from ${table} where ${link} = r.id)`;
}

/** A figure that a product lacks reads as -1. */
const STORED_FIGURES: Balance[] = Object.entries(PRODUCT_FIGURES).map(([name, figure]) => {
  const read = (sql: string): string => (name === 'stock' ? inUnits(sql) : sql);
  return {
    rule: `listed.${name}`,
    found: `coalesce((select ${read(name)} from product_figures where product_id = r.id), -1)`,
    expected: `(select coalesce(${read(figure)}, -1) from products p where p.id = r.id)`,
  };
});

/** Until its lists are first opened, an account has only the phone of its sign-up. */
const STORED_PHONE: Balance = {
  rule: 'listed.phone',
  found: `case when r.has_first_contacts
    and r.phone <> coalesce((select value ->> 'raw' from account_contacts
      where account_id = r.id and kind = 'phone' and is_main), '') then 1 else 0 end`,
  expected: '0',
};

const REGISTERS: Register[] = [
  {
    table: 'products',
    name: 'code',
    pathOf: (id) => `/admin/stock/${id}`,
    balances: [
      {
        rule: 'stock',
        found: inUnits(total('quantity', 'stock_levels', 'product_id')),
        expected: inUnits(total('change', 'stock_movements', 'product_id')),
      },
      ...STORED_FIGURES,
    ],
  },
  {
    table: 'vouchers',
    name: 'code',
    pathOf: (id) => `/admin/vouchers/${id}`,
    balances: [
      {
        rule: 'voucherUses',
        found: 'r.uses',
        expected: total("case when state = 'cancelled' then 0 else 1 end", 'orders', 'voucher_id'),
      },
    ],
  },
  {
    table: 'gift_cards',
    // Not the code, since findings are printed and stored.
    name: 'id',
    pathOf: (id) => `/admin/gift-cards/${id}`,
    balances: [
      {
        rule: 'cardBalance',
        found: 'r.balance',
        expected: total('amount', 'gift_card_entries', 'card_id'),
      },
      {
        rule: 'cardAmount',
        found: 'r.amount',
        expected: total(
          "case when kind = 'issue' then amount else 0 end",
          'gift_card_entries',
          'card_id',
        ),
      },
    ],
  },
  {
    table: 'accounts',
    // Not the address: a stored result must not outlive an erasure with it.
    name: 'id',
    pathOf: (id) => `/admin/customers/${id}`,
    balances: [
      {
        rule: 'points',
        found: total('balance', 'point_balances'),
        expected: total('value', 'point_entries'),
      },
      {
        rule: 'pointLots',
        found: total('remaining', 'point_lots'),
        expected: total('case when balance > 0 then balance else 0 end', 'point_balances'),
      },
      { rule: 'listed.points', found: 'r.points', expected: total('balance', 'point_balances') },
      { rule: 'listed.orders', found: 'r.order_count', expected: total('1', 'orders') },
      STORED_PHONE,
      {
        rule: 'earned',
        found: total('earned', 'earning_balances'),
        expected: total('amount', 'earning_entries'),
        isMoney: true,
      },
      {
        rule: 'paidOut',
        found: total('paid', 'earning_balances'),
        expected: total('amount', 'payouts'),
        isMoney: true,
      },
    ],
  },
];

function judgeRow({ balances, pathOf }: Register, row: Row): Disagreement[] {
  const findings = findingsOn({ name: row.name || `#${row.id}`, path: pathOf(row.id) });
  for (const [index, { rule, isMoney }] of balances.entries()) {
    const [found = 0, expected = 0] = [row[`found${index}`], row[`expected${index}`]];
    if (isMoney) findings.compareMoney(rule, found, expected);
    else findings.compare(rule, found, expected);
  }
  return findings.list;
}

/** Every running balance against the ledger that it sums up. */
export async function* checkBalances({ db }: Shop): AsyncGenerator<Disagreement> {
  for (const register of REGISTERS) {
    const figures = register.balances.map(({ found, expected }, index) =>
      db.raw(`${found} as found${index}, ${expected} as expected${index}`),
    );
    for await (const range of walkKeys(db, register.table, 'id', BATCH)) {
      // eslint-disable-next-line no-restricted-syntax -- The table varies.
      const rows = await db(`${register.table} as r`)
        .whereBetween('r.id', range)
        .orderBy('r.id')
        .select<Row[]>('r.id', `r.${register.name} as name`, ...figures);
      yield* rows.flatMap((row) => judgeRow(register, row));
    }
  }
}
