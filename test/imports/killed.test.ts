import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { countRows } from '../../src/platform/database';
import { useShop } from '../support/shop';
import { exported, load } from './files';

const ROWS = 1200;
const TABLES = [
  ...['categories', 'attribute_values', 'price_history', 'stock_movements'],
  ...['search_documents', 'search_codes', 'search_words'],
];

const [killed, undisturbed] = [useShop(), useShop()];

function rowOf(number) {
  const parent = number % 4 === 3 ? `K${number - 1}` : '';
  return `K${number},Klbko ${number},${1 + number},5,Vlny > ${number % 7},${parent},${number % 9}`;
}

async function stateOf(shop) {
  const counts = await Promise.all(TABLES.map((table) => countRows(shop.db(table))));
  return { counts, products: await exported(shop) };
}

test('an import that is killed half-way and run again ends as an undisturbed one', async () => {
  const rows = Array.from({ length: ROWS }, (_, number) => rowOf(number));
  const content = ['code,name,price,stock,category,parent_code,param:Farba', ...rows].join('\n');
  const file = path.join(killed.folder, 'goods.csv');
  await writeFile(file, content);
  const command = spawn(process.execPath, ['scripts/jarmok.js', 'import', file], {
    env: killed.variables,
    stdio: 'ignore',
  });
  const ended = once(command, 'exit');
  const written = () => countRows(killed.db('products'));
  while (command.exitCode === null && (await written()) === 0) await sleep(5);
  command.kill('SIGKILL');
  expect(await ended).toEqual([null, 'SIGKILL']);

  const rerun = await load(killed, content);
  expect(rerun.unchanged).toBeGreaterThan(0);
  expect(rerun.created).toBeGreaterThan(0);
  await load(undisturbed, content);
  expect(await stateOf(killed)).toEqual(await stateOf(undisturbed));
});
