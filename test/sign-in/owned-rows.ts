function listTables({ db, platform }) {
  return platform.env.databaseUrl
    ? db('information_schema.tables').where({ table_schema: 'public' }).pluck('table_name')
    : db('sqlite_master').where({ type: 'table' }).pluck('name');
}

/** By table, every row that belongs to one of the demo's accounts or to one of their orders. */
export async function listOwnedRows(shop) {
  const accounts = await shop.db('accounts').whereLike('email', '%@demo.example').pluck('id');
  const orders = await shop.db('orders').whereIn('account_id', accounts).pluck('id');
  const owners = Object.entries({ account_id: accounts, order_id: orders });
  const owned = {};
  for (const table of await listTables(shop)) {
    const columns = await shop.db(table).columnInfo();
    const [column, ids] = owners.find(([name]) => name in columns) ?? [];
    if (column)
      owned[table] = await shop
        .db(table)
        .whereIn(column, ids)
        .orderBy('id' in columns ? 'id' : column);
  }
  return owned;
}
