// The shop of the fault run: made by its own commands, and served by a child of this process.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PROJECT, scratchFolder } from '../bench/folders.js';
import { onceListening, run, start } from '../bench/processes.js';
import { createVisitor } from '../bench/visitor.js';

const BIN = path.join(PROJECT, 'scripts/jarmok.js');

export const PRODUCT_IDS = [1, 2, 3];
export const STOCK = 100_000;

const NO_OUTSIDE_SERVICES = {
  'invoices.ecb_url': '',
  'companies.vies_url': '',
  'companies.rpo_url': '',
  'companies.ares_url': '',
};

/** Without these, invoices would wait and their numbering would go untried. */
const COMPANY = {
  'company.name': 'Poruchy s. r. o.',
  'company.street': 'Jarmočná 12',
  'company.town': 'Trnava',
  'company.zip': '917 01',
  'company.number': '00000001',
  'company.vat_number': 'SK2000000002',
};

export function runJarmok(folder, args, input) {
  return run(process.execPath, [BIN, ...args], { env: { DATA_DIR: folder }, input });
}

/** Resolves with the shop's folder, which lasts until the run ends. */
export async function makeShop(settings) {
  const [folder, catalog] = [scratchFolder(), path.join(scratchFolder(), 'catalog.csv')];
  await runJarmok(folder, ['init', '--name', 'Poruchy', '--email', 'owner@shop.test']);
  for (const setting of Object.entries({ ...NO_OUTSIDE_SERVICES, ...COMPANY, ...settings })) {
    await runJarmok(folder, ['settings', 'set', ...setting]);
  }
  const rows = PRODUCT_IDS.map((id) => `P${id},Vlna ${id},${id}.90,${STOCK}`);
  writeFileSync(catalog, ['code,name,price,stock', ...rows].join('\n'));
  await runJarmok(folder, ['import', catalog]);
  return folder;
}

/** `wrapper` is a command that becomes the server, such as `strace -D`. */
export async function serve(folder, port, wrapper = [], node = process.execPath) {
  // Every shopper comes from one address here, which the limits would refuse.
  const env = { DATA_DIR: folder, PORT: port, RATE_LIMITS: 'off', BACKUP_KEEP: '0' };
  const [command, ...args] = [...wrapper, node, BIN, 'serve'];
  const server = start(command, args, { env: { ...env, PATH: process.env.PATH } });
  await onceListening(server, () => createVisitor(port).get('/healthz'));
  async function kill() {
    process.kill(server.pid, 'SIGKILL');
    await server.ended.catch(() => undefined);
  }
  return { ...server, kill };
}
