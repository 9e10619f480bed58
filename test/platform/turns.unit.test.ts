import { openSqlite } from '../../src/platform/database/sqlite';
import { useStopwatch } from '../support/stopwatch';

const stopwatch = useStopwatch();

test.each([
  ['queries', (db) => db.raw('select 1')],
  ['transactions', (db) => db.transaction((inner) => inner.raw('select 1'))],
])('a long run of %s on SQLite lets other work in', async (_kind, step) => {
  const db = openSqlite(':memory:');
  await step(db);
  const done = [];
  setImmediate(() => done.push('other'));
  await step(db);
  stopwatch.advance(50);
  await step(db);
  done.push('run');
  await db.destroy();
  expect(done).toEqual(['other', 'run']);
});
