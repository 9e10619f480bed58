import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PROJECT, keptFolder } from '../folders.js';
import { run } from '../processes.js';

const EVERSHOP = '2.2.1';
const VENDURE = '3.8.2';

export const EVERSHOP_BIN = 'node_modules/@evershop/evershop/dist/bin/evershop.js';

export async function install(folder, packages) {
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund'];
  await run('npm', ['install', '--prefix', folder, ...flags, ...packages], { cwd: folder });
}

export function installEvershop() {
  return keptFolder(`evershop-${EVERSHOP}`, async (folder) => {
    // It needs concat-stream, but does not declare it.
    await install(folder, [`@evershop/evershop@${EVERSHOP}`, 'concat-stream@2']);
    for (const name of ['media', 'public']) mkdirSync(path.join(folder, name));
    await run(process.execPath, [EVERSHOP_BIN, 'build'], { cwd: folder, env: {} });
  });
}

export function installVendure() {
  return keptFolder(`vendure-${VENDURE}`, async (folder) => {
    await install(folder, [`@vendure/core@${VENDURE}`]);
    // The project's own SQLite driver is compiled already, and is of the version that it asks for.
    for (const name of ['better-sqlite3', 'bindings', 'file-uri-to-path']) {
      const [from, to] = [PROJECT, folder].map((root) => path.join(root, 'node_modules', name));
      cpSync(from, to, { recursive: true });
    }
  });
}
