import { setImmediate as nextTurn } from 'node:timers/promises';
import { insertRow, insertRows, selectRows } from '../../src/platform/database';
import { transact } from '../../src/platform/platform';
import { useShop } from '../support/shop';

const shop = useShop();

beforeAll(() =>
  shop.db.schema.createTable('notes', (table) => {
    table.increments('id');
    table.text('order').defaultTo('usual');
    table.boolean('is_done');
  }),
);
beforeEach(() => shop.db('notes').delete());

const stored = () => shop.db('notes').orderBy('id').select('order', 'is_done');

test.each([
  ['alone', (write) => write(shop.platform)],
  ['in a transaction', (write) => transact(shop.platform, write)],
])('rows written %s keep their order, their text and their defaults', async (_how, run) => {
  const text = `"a" 'b' ? ?? $1`;
  const rows = [
    { order: text, is_done: true },
    { order: undefined, is_done: false },
    { order: null },
  ];
  await run(({ db }) => insertRows(db, 'notes', rows));
  expect(await stored()).toEqual([
    { order: text, is_done: true },
    { order: 'usual', is_done: false },
    { order: null, is_done: null },
  ]);
});

test('more rows than one statement takes all return their ids', async () => {
  const first = await insertRow(shop.db, 'notes', { order: 'first' });
  const rows = Array.from({ length: 700 }, (_, index) => ({ order: String(index) }));
  const added = await insertRows(shop.db, 'notes', rows, (insert) => insert.returning('id'));
  expect(added).toEqual(rows.map((_, index) => ({ id: first + 1 + index })));
});

test('rows that name no column get the defaults', async () => {
  await insertRows(shop.db, 'notes', [{}, { order: undefined }]);
  expect((await stored()).map((note) => note.order)).toEqual(['usual', 'usual']);
});

test('a written query never sees the rows of a transaction that is then rolled back', async () => {
  let reading;
  const writing = transact(shop.platform, async ({ db }) => {
    await insertRow(db, 'notes', { is_done: true });
    reading = selectRows(shop.db, 'select * from notes');
    await nextTurn();
    throw new Error('Undone');
  });
  await expect(writing).rejects.toThrow('Undone');
  expect(await reading).toEqual([]);
});
