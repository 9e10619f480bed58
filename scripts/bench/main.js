// Measures the built shop against its targets. See docs/performance.md.
import os from 'node:os';
import { api } from './parts/api.js';
import { background } from './parts/background.js';
import { browser } from './parts/browser.js';
import { checkout } from './parts/checkout.js';
import { memory } from './parts/memory.js';
import { move } from './parts/move.js';
import { peers } from './parts/peers.js';
import { purchase } from './parts/purchase.js';
import { real } from './parts/real.js';
import { reports } from './parts/reports.js';
import { scale } from './parts/scale.js';
import { server } from './parts/server.js';
import { supplierFeed } from './parts/supplier-feed.js';
import { variants } from './parts/variants.js';
import { sized } from './run-size.js';

const PARTS = {
  server,
  peers,
  scale,
  checkout,
  memory,
  background,
  real,
  reports,
  variants,
  'supplier-feed': supplierFeed,
  api,
  move,
  browser,
  purchase,
};
// `peers` measures all that `server` does.
const WHOLE_RUN = Object.keys(PARTS).filter((name) => name !== 'server');

// The other two install packages of their own.
const SHORT_RUN = Object.keys(PARTS).filter((name) => !['peers', 'browser'].includes(name));

const asked = process.argv.slice(2).filter((word) => word !== '--short');
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
if (process.platform !== 'linux') {
  console.error('The benchmark reads /proc, so it runs only on Linux.');
  process.exit(2);
}

// Leaving through `exit` stops the servers and removes the scratch folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
process.setMaxListeners(50);

console.log(`${os.availableParallelism()} × ${os.cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : sized(WHOLE_RUN, SHORT_RUN)) {
  const startedAt = performance.now();
  await PARTS[name]();
  console.error(`\n"${name}" took ${Math.round((performance.now() - startedAt) / 1000)} s.`);
}
