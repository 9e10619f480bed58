import { scratchCopy } from '../folders.js';
import { figure, printTable } from '../report.js';
import { CACHED_SCENARIOS, TITLES, playScenarios } from '../scenarios.js';
import { shopWithProducts } from '../shops/jarmok-data.js';
import { withJarmok } from '../shops/jarmok.js';

export const WARM_UP = { count: 1000, seed: 1 };

async function warmAndPlay(shop, options) {
  await playScenarios(shop, { ...WARM_UP, ...options });
  return playScenarios(shop, { count: 1000, seed: 2, ...options });
}

export async function measurePageCache() {
  const cached = { scenarios: CACHED_SCENARIOS, count: 5000 };
  const folder = scratchCopy(await shopWithProducts());
  return withJarmok(folder, { pageCache: 'on' }, (shop) => warmAndPlay(shop, cached));
}

export async function server() {
  const uncached = await withJarmok(scratchCopy(await shopWithProducts()), {}, warmAndPlay);
  const costs = Object.entries({ ...uncached, ...(await measurePageCache()) });
  const rows = costs.map(([name, ms]) => [TITLES[name], figure(ms)]);
  printTable('Jarmok alone', ['Request', 'CPU ms'], rows);
}
