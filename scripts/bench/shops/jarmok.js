import path from 'node:path';
import { PROJECT } from '../folders.js';
import { freePort, onceListening, run, start } from '../processes.js';
import { createVisitor } from '../visitor.js';

const BIN = path.join(PROJECT, 'scripts/jarmok.js');

export function runJarmok(folder, args, input, nodeFlags = []) {
  return run(process.execPath, [...nodeFlags, BIN, ...args], { env: { DATA_DIR: folder }, input });
}

export function listingPath({ category, filter }) {
  const pairs = filter.map(({ attribute, value }) => `${attribute.slug}:${value.slug}`);
  return `/${category.slug}/1/odporucane/${pairs.join(';')}`;
}

export function listOf(text) {
  const [, total] = /(\d[\d\s]*)\sprodukt/.exec(text.slice(text.indexOf('<main'))) ?? [];
  return { text, total: Number(total?.replace(/\s/g, '')) };
}

const REQUESTS = {
  category: async (visitor, listing) => listOf(await visitor.get(listingPath(listing))),
  product: (visitor, { id, slug }) => visitor.get(`/p/${id}/${slug}`),
  search: async (visitor, term) => listOf(await visitor.get(`/hladaj?q=${encodeURI(term)}`)),
  add: async (visitor, { id }) =>
    JSON.stringify(await visitor.call('/api/cart/add', { id, quantity: 1 })),
};

/** Serves the shop in the folder while `use` runs. `BENCH_NODE_FLAGS` can start a profiler. */
export async function withJarmok(folder, { pageCache = 'off', env: more }, use) {
  const port = await freePort();
  // Every visitor comes from one address here, which the limits would refuse.
  const env = {
    DATA_DIR: folder,
    PORT: port,
    PAGE_CACHE: pageCache,
    RATE_LIMITS: 'off',
    BACKUP_KEEP: '0',
    ...more,
  };
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const startedAt = performance.now();
  const server = start(process.execPath, [...flags, BIN, 'serve'], { env });
  try {
    const newVisitor = () => createVisitor(port);
    await onceListening(server, () => newVisitor().get('/'));
    const startMs = performance.now() - startedAt;
    return await use({ ...REQUESTS, folder, port, pids: [server.pid], newVisitor, startMs });
  } finally {
    await server.stop();
  }
}
