import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import path from 'node:path';
import { jarmok, startServer } from '../support/command';
import { emptyPlace } from '../support/database';
import { createVisitor } from '../support/visitor';

let place;
const run = (...args) => jarmok(place.variables, args);

beforeAll(async () => (place = await emptyPlace()));
afterAll(() => place.remove());

test('a wrong environment variable or a missing shop stops a command with one message', async () => {
  const wrong = await jarmok({ ...place.variables, PORT: 'eighty' }, ['serve']);
  expect(wrong).toMatchObject({
    code: 1,
    stderr: 'jarmok: PORT must be a whole number from 0 to 65535\n',
  });
  const proxy = await jarmok({ ...place.variables, TRUST_PROXY: 'nginx' }, ['serve']);
  expect(proxy.stderr).toMatch(/^jarmok: TRUST_PROXY must be off, on, loopback/);
  expect(await run('serve')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no shop'),
  });
});

test('init makes a shop once', async () => {
  expect((await run('init', '--name', 'Klbko', '--email', 'owner@shop.test')).code).toBe(0);
  expect(await run('init', '--name', 'Iný', '--email', 'owner@shop.test')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists here already'),
  });
});

test('a setting is checked, and a secret is never printed', async () => {
  expect(await run('settings', 'set', 'bank.iban', 'SK00 1234')).toMatchObject({
    code: 1,
    stderr: 'jarmok: bank.iban: This is not a valid IBAN\n',
  });
  await run('settings', 'set', 'heureka.key_sk', 'very-secret');
  const { stdout } = await run('settings', 'get');
  expect(stdout).toContain('heureka.key_sk = (secret, set)');
  expect(stdout).not.toContain('very-secret');
});

test('a running shop shows what commands change, stops cleanly, and keeps a cart over a restart', async () => {
  const file = path.join(place.folder, 'products.csv');
  await writeFile(file, 'code,name,price\nA1,Stuha,4.90\n');
  const first = await startServer(place.variables);
  const visitor = createVisitor(first.url);
  try {
    expect((await visitor.get('/')).words('title')).toContain('Klbko');
    await run('settings', 'set', 'shop.name', 'Mašlička');
    await run('import', file);
    expect((await visitor.get('/')).words('title')).toContain('Mašlička');
    await visitor.post('/api/cart/add', {
      id: (await visitor.get('/api/product')).json.items[0].id,
    });
  } finally {
    expect((await first.stop()).code).toBe(0);
  }
  const second = await startServer(place.variables);
  const cart = await visitor.get(`${second.url}/api/cart`).finally(second.stop);
  expect(cart.json.total).toBe(4.9);
});

test('an import of one column minds no other, and undo takes it back', async () => {
  const file = path.join(place.folder, 'prices.csv');
  await writeFile(file, 'code,name,price,stock\nA1,Iná stuha,5.90,veľa\n');
  expect((await run('import', file, '--only', 'price')).stdout).toContain('1 updated');
  expect((await run('undo', '--dry-run')).stdout).toMatch(/^Would undo: .*prices\.csv/);
  expect((await run('undo')).stdout).toMatch(/^Undone: .*prices\.csv\n.*: 1 restored/);
});

describe('with a database server that cannot be reached', () => {
  let folder, variables;

  beforeAll(async () => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const DATABASE_URL = `postgres://shop:hunter2@127.0.0.1:${server.address().port}/shop`;
    await once(server.close(), 'close');
    folder = path.join(place.folder, 'unreachable');
    const DATA_DIR = path.join(folder, 'data');
    await jarmok({ DATA_DIR }, ['init', '--name', 'Klbko', '--email', 'owner@shop.test']);
    await jarmok({ DATA_DIR }, ['backup', path.join(folder, 'shop.tar.gz')]);
    await writeFile(path.join(folder, 'goods.csv'), 'code;name;price\nA;Vlna;1');
    variables = { DATA_DIR, DATABASE_URL, PORT: '0' };
  });

  test.each([
    'move',
    'init --name Klbko --email owner@shop.test',
    'serve',
    'demo',
    'import ./goods.csv',
    'export products',
    'user link owner@shop.test',
    'settings get',
    'backup ./new.tar.gz',
    'restore ./shop.tar.gz',
    'check',
  ])('"%s" ends with one message, and without the password', async (command) => {
    const args = command.split(' ').map((word) => word.replace('./', `${folder}/`));
    const DATA_DIR = command === 'move' ? variables.DATA_DIR : path.join(folder, 'empty');
    const { code, stdout, stderr } = await jarmok({ ...variables, DATA_DIR }, args);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^jarmok: The database server cannot be reached\..*ECONNREFUSED.*\n$/);
    expect(stderr).not.toContain('hunter2');
  });
});
