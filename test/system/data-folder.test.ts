import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { until } from '../faults/until';
import { jarmok, startServer } from '../support/command';
import { createVisitor } from '../support/visitor';

const INIT = ['init', '--name', 'Môj obchod', '--email', 'owner@shop.test'];
const IMPORT = ['import', 'products.csv'];

let home;
const run = (args, variables = {}) => jarmok({ PWD: home, ...variables }, args);

beforeEach(async () => {
  home = await mkdtemp(path.join(tmpdir(), 'jarmok-test-'));
  await writeFile(path.join(home, 'products.csv'), 'code,name,price\nV1,Skutočná vlna,4.90\n');
});
afterEach(() => rm(home, { recursive: true, force: true }));

async function everythingIn(folder) {
  const names = await readdir(folder, { recursive: true });
  return [folder, ...names.map((name) => path.join(folder, name))];
}

async function openToOthers(folder) {
  const open = [];
  for (const file of await everythingIn(folder))
    if ((await stat(file)).mode & 0o077) open.push(path.relative(folder, file));
  return open;
}

test('following the README from the top keeps real goods out of the demo', async () => {
  await (await startServer({ PWD: home }, 'demo')).stop();
  expect(existsSync(path.join(home, 'data'))).toBe(false);
  expect((await run(INIT)).code).toBe(0);
  expect(await run(IMPORT)).toMatchObject({ code: 0, stderr: '' });
  expect((await run(['settings', 'get', 'shop.demo'])).stdout.trim()).toBe('false');

  // Release 0.1.0 made its demo in ./data.
  await rm(path.join(home, 'data'), { recursive: true });
  await rename(path.join(home, 'demo-data'), path.join(home, 'data'));
  expect((await run(INIT)).stderr).toContain('The demo shop exists here already');
  const refused = await run(IMPORT);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('holds the demo') });
  expect((await run(['export', 'products'])).stdout).not.toContain('Skutočná vlna');

  const meant = await run(IMPORT, { DATA_DIR: 'data' });
  expect(meant).toMatchObject({ code: 0, stderr: expect.stringContaining('holds the demo') });
  const served = await (await startServer({ PWD: home })).stop();
  expect(served.stderr).toContain('holds the demo shop');
});

test('in a folder that exists already, new files are private and old ones become so', async () => {
  const data = path.join(home, 'data');
  await mkdir(data, { mode: 0o755 });
  await run(INIT);
  const server = await startServer({ PWD: home });
  await createVisitor(server.url).post('/obnovenie', { email: 'owner@shop.test' });
  await until(() => existsSync(path.join(data, 'mail')));
  await server.stop();
  expect(await openToOthers(data)).toEqual([]);

  for (const file of await everythingIn(data)) await chmod(file, 0o755);
  await run(['check']);
  expect(await openToOthers(data)).toEqual([]);
});

test('a folder that also holds other things keeps its own and their permissions', async () => {
  await chmod(home, 0o755);
  await chmod(path.join(home, 'products.csv'), 0o644);
  await run(INIT, { DATA_DIR: '.' });
  expect(await openToOthers(home)).toEqual(['', 'products.csv']);
});
