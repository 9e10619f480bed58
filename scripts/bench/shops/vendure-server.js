// Runs in the folder where Vendure is installed: `vendure-server.js load|index|serve <data folder>`.
import { createRequire } from 'node:module';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CATEGORIES } from '../catalog.js';

const requirePeer = createRequire(path.resolve('package.json'));
const vendure = requirePeer('@vendure/core');
const [, , task, folder] = process.argv;

const config = {
  apiOptions: { hostname: '127.0.0.1', port: Number(process.env.PORT) },
  authOptions: {
    superadminCredentials: { identifier: 'bench', password: 'a shop that is only measured' },
  },
  dbConnectionOptions: {
    type: 'better-sqlite3',
    database: path.join(folder, 'vendure.sqlite'),
    enableWAL: true,
    synchronize: task === 'load',
  },
  paymentOptions: { paymentMethodHandlers: [] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
  plugins: [vendure.DefaultSearchPlugin.init({})],
};

const initialData = {
  defaultLanguage: 'en',
  defaultZone: 'Europe',
  countries: [{ name: 'Slovakia', code: 'SK', zone: 'Europe' }],
  taxRates: [{ name: 'Standard', percentage: 23 }],
  shippingMethods: [{ name: 'Courier', price: 290 }],
  paymentMethods: [],
  collections: CATEGORIES.map(({ name, slug }) => ({
    name,
    slug,
    filters: [
      { code: 'facet-value-filter', args: { facetValueNames: [name], containsAny: false } },
    ],
  })),
};

/** The jobs that this queues are never run. One for each product would take far longer than `index`. */
async function load(app) {
  const cli = requirePeer('@vendure/core/cli');
  await cli.populateInitialData(app, initialData);
  const { errors } = await cli.importProductsFromCsv(app, path.join(folder, 'catalog.csv'), 'en');
  if (errors?.length) throw new Error(errors.slice(0, 5).join('\n'));
  await cli.populateCollections(app, initialData);
}

/** Fills the collections. Each then puts its products into the search index. */
async function index(app) {
  const context = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
  await app.get(vendure.JobQueueService).start();
  await app.get(vendure.CollectionService).triggerApplyFiltersJob(context);
  const { jobQueueStrategy } = app.get(vendure.ConfigService).jobQueueOptions;
  const unsettled = { filter: { isSettled: { eq: false } } };
  for (let quiet = 0; quiet < 3;) {
    await pause(1000);
    quiet = (await jobQueueStrategy.findMany(unsettled)).totalItems > 0 ? 0 : quiet + 1;
  }
}

const app = await vendure.bootstrap(config);
if (task !== 'serve') {
  await { load, index }[task](app);
  process.exit(0);
}
