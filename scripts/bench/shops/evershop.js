import path from 'node:path';
import { PAGE_SIZE } from '../catalog.js';
import { freePort, onceListening, start } from '../processes.js';
import { createVisitor } from '../visitor.js';
import { loadEvershop, optionId } from './evershop-data.js';
import { EVERSHOP_BIN } from './peer-packages.js';
import { withPostgres } from './postgres.js';

const PRELOAD = path.join(import.meta.dirname, 'evershop-preload.js');

/** A page carries its data as JSON. The cart's lines are there too, and are left out. */
function listOf(html) {
  const [list, total] = /"products":\{"items":.*?"total":(\d+)/s.exec(html.replaceAll('\\', ''));
  return { text: list, total: Number(total) };
}

function listingPath({ category, filter }) {
  const pairs = filter.map(({ attribute, value }) => [attribute.slug, optionId(value)]);
  return `/${category.slug}?${new URLSearchParams(pairs)}`;
}

async function add(visitor, { code }) {
  // A cart belongs to a session, which only a page begins.
  if (!visitor.hasCookies()) await visitor.get('/cart');
  return JSON.stringify(await visitor.call('/api/cart/mine/items', { sku: code, qty: 1 }));
}

const REQUESTS = {
  category: async (visitor, listing) => listOf(await visitor.get(listingPath(listing))),
  product: (visitor, { slug }) => visitor.get(`/${slug}`),
  search: async (visitor, term) => listOf(await visitor.get(`/search?keyword=${term}`)),
  add,
};

function environment(port, database) {
  return {
    PATH: path.dirname(process.execPath),
    PORT: port,
    EVERSHOP_HOME_URL: `http://127.0.0.1:${port}`,
    NODE_CONFIG: JSON.stringify({ catalog: { collectionPageSize: PAGE_SIZE } }),
    DB_HOST: '127.0.0.1',
    DB_PORT: database.port,
    DB_NAME: 'postgres',
    DB_USER: 'postgres',
    DB_PASSWORD: 'unused',
    DB_SSLMODE: 'disable',
  };
}

export function withEvershop(installed, use) {
  return withPostgres(async (database) => {
    const port = await freePort();
    const options = { cwd: installed, env: environment(port, database) };
    const server = start(process.execPath, ['--import', PRELOAD, EVERSHOP_BIN, 'start'], options);
    try {
      const newVisitor = () => createVisitor(port);
      await onceListening(server, () => newVisitor().get('/cart'));
      await loadEvershop(database.client);
      return await use({ ...REQUESTS, pids: [server.pid, database.pid], newVisitor });
    } finally {
      await server.stop();
    }
  });
}
