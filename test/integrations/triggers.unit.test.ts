import { migrate } from '../../src/platform/database';
import { openSqlite } from '../../src/platform/database/sqlite';

// SQLite drops a table's triggers when a migration rebuilds it, and the API's lists would miss changes.
test('no migration loses a trigger that an earlier one made', async () => {
  const db = openSqlite(':memory:');
  const made = new Set();
  db.on('query', ({ sql }) => {
    const [, verb, name] = /^\s*(create|drop) trigger (?:if exists )?\W?(\w+)/i.exec(sql) ?? [];
    if (verb?.toLowerCase() === 'create') made.add(name);
    else made.delete(name);
  });
  await migrate(db);
  const present = await db('sqlite_master').where({ type: 'trigger' }).pluck('name');
  await db.destroy();
  expect(made.size).toBeGreaterThan(50);
  expect([...made].filter((name) => !present.includes(name))).toEqual([]);
});
