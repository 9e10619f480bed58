/**
 * What the back office searches in its long lists, by runs of three characters. Triggers keep it,
 * so no writer, erasure or restore can forget to. Rebuilding one of these tables drops its triggers.
 */
import type { Knex } from 'knex';

interface Source {
  table: string;
  /** The column that holds the id of the indexed row. */
  key: string;
  columns: string[];
}

interface Index {
  name: string;
  /** SQL for the id and the text of each row. */
  rows: string;
  sources: Source[];
}

const INDEXES: Index[] = [
  {
    name: 'order_trigrams',
    rows: `select id, concat_ws(' ', number, search_text, tracking_number,
      (select group_concat(number, ' ') from invoices where order_id = orders.id)) as text
      from orders`,
    sources: [
      { table: 'orders', key: 'id', columns: ['number', 'search_text', 'tracking_number'] },
      { table: 'invoices', key: 'order_id', columns: ['number'] },
    ],
  },
  {
    name: 'account_trigrams',
    rows: `select id, concat_ws(' ', first_name, last_name, email, phone, '0' || substr(phone, 5))
      as text from accounts`,
    sources: [
      { table: 'accounts', key: 'id', columns: ['first_name', 'last_name', 'email', 'phone'] },
    ],
  },
  {
    name: 'product_trigrams',
    rows: `select id, concat_ws(' ', name, slug, code, ean) as text
      from products join product_texts on product_id = id and language = 'sk'`,
    sources: [
      { table: 'products', key: 'id', columns: ['code', 'ean'] },
      { table: 'product_texts', key: 'product_id', columns: ['name', 'slug'] },
    ],
  },
  {
    name: 'staff_log_trigrams',
    rows: "select id, concat_ws(' ', subject, detail) as text from staff_log",
    sources: [{ table: 'staff_log', key: 'id', columns: ['subject', 'detail'] }],
  },
  {
    name: 'review_trigrams',
    rows: "select id, concat_ws(' ', name, text, pros, cons) as text from reviews",
    sources: [{ table: 'reviews', key: 'id', columns: ['name', 'text', 'pros', 'cons'] }],
  },
];

async function createTriggers(db: Knex, { name, rows }: Index, source: Source): Promise<void> {
  const { table, key, columns } = source;
  const rewrite = (row: 'old' | 'new'): string => `begin
    delete from ${name} where rowid = ${row}.${key};
    insert into ${name} (rowid, text)
      select id, replace(text, 'ß', 'ss') from (${rows}) where id = ${row}.${key};
  end`;
  const isChanged = columns.map((column) => `old.${column} <> new.${column}`).join(' or ');
  await db.raw(`create trigger ${table}_added after insert on ${table} ${rewrite('new')}`);
  await db.raw(`create trigger ${table}_removed after delete on ${table} ${rewrite('old')}`);
  await db.raw(`create trigger ${table}_changed after update of ${columns.join()} on ${table}
    when ${isChanged} ${rewrite('new')}`);
}

export async function up(db: Knex): Promise<void> {
  if ((db.client as Knex.Client).dialect === 'postgresql') return;
  for (const index of INDEXES) {
    const { name, rows } = index;
    await db.raw(`create virtual table ${name} using fts5(text, content = '',
      contentless_delete = 1, detail = none, tokenize = 'trigram remove_diacritics 1')`);
    // As with the search index, deletions must not rewrite whole segments under the write lock.
    await db.raw(`insert into ${name} (${name}, rank) values ('deletemerge', 0)`);
    await db.raw(`insert into ${name} (rowid, text)
      select id, replace(text, 'ß', 'ss') from (${rows})`);
    for (const source of index.sources) await createTriggers(db, index, source);
  }
}
