import { scratchCopy } from '../folders.js';
import { unevenly } from '../random.js';
import { figure, printTable } from '../report.js';
import { sized } from '../run-size.js';
import { CACHED_SCENARIOS, SCENARIOS, TITLES, playScenarios } from '../scenarios.js';
import { shopWithProducts } from '../shops/jarmok-data.js';
import { checkOut } from '../shops/jarmok-orders.js';
import { withJarmok } from '../shops/jarmok.js';

export const WARM_UP = { count: sized(1000, 4), seed: 1 };

const PAGES_PER_ORDER = 100;

/** The scenario as a real day has it. The orders' CPU counts against the pages. */
function amidOrders(scenario) {
  return async (shop, pick, options) => {
    const request = await scenario(shop, unevenly(pick), options);
    let orders = 0;
    return async (index) => {
      if (index % PAGES_PER_ORDER === 0) await checkOut(shop, orders++);
      await request(index);
    };
  };
}

const REAL_DAY = {
  realCategory: amidOrders(SCENARIOS.category),
  realProduct: amidOrders(SCENARIOS.product),
  realSearch: amidOrders(SCENARIOS.search),
};

async function warmAndPlay(shop, options) {
  await playScenarios(shop, { ...WARM_UP, ...options });
  return playScenarios(shop, { count: sized(1000, 4), seed: 2, ...options });
}

export async function measurePageCache() {
  const cached = { scenarios: { ...CACHED_SCENARIOS, ...REAL_DAY }, count: sized(5000, 4) };
  const folder = scratchCopy(await shopWithProducts());
  return withJarmok(folder, { pageCache: 'on' }, (shop) => warmAndPlay(shop, cached));
}

export async function server() {
  const uncached = await withJarmok(scratchCopy(await shopWithProducts()), {}, warmAndPlay);
  const costs = Object.entries({ ...uncached, ...(await measurePageCache()) });
  const rows = costs.map(([name, ms]) => [TITLES[name], figure(ms)]);
  printTable('Jarmok alone', ['Request', 'CPU ms'], rows);
}
