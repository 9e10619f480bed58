import { setTimeout as pause } from 'node:timers/promises';
import { figure, printTable, verdict } from '../report.js';
import { TITLES, playScenarios } from '../scenarios.js';
import { withEvershop } from '../shops/evershop.js';
import { installEvershop } from '../shops/peer-packages.js';
import { setUpVendure, withVendure } from '../shops/vendure.js';
import { WARM_UP, measureJarmok } from './server.js';

/** How many times less CPU Jarmok is to use. */
const TARGETS = {
  EverShop: { category: 20, product: 15, search: 15, add: 10, cachedCategory: 300 },
  Vendure: { category: 3, product: 2, search: 4, add: 3 },
};

// EverShop allows one address 300 pages and 120 calls a minute. A round stays below both, with the
// making of its carts, and the next begins when its minute is over.
const EVERSHOP_ROUND = 84;
const EVERSHOP_PAUSE_MS = 60_000;

async function measureVendure(shop) {
  await playScenarios(shop, WARM_UP);
  return playScenarios(shop, { count: 300, seed: 2 });
}

async function playAndRest(shop, seed, meanwhile) {
  await playScenarios(shop, { count: EVERSHOP_ROUND, seed });
  const [result] = await Promise.all([meanwhile(), pause(EVERSHOP_PAUSE_MS)]);
  return result;
}

function rowsAgainst(peer, costs) {
  return Object.entries(TARGETS[peer]).map(([name, target]) => {
    // EverShop has no page cache.
    const [ours, theirs] = [costs.Jarmok[name], costs[peer][name] ?? costs[peer].category];
    const [ratio, cells] = [theirs / ours, [TITLES[name], figure(ours), figure(theirs)]];
    return [...cells, `${figure(ratio)}×`, `${target}×`, verdict(ratio >= target)];
  });
}

export async function peers() {
  const [evershop, vendure] = await Promise.all([installEvershop(), setUpVendure()]);
  const costs = await withEvershop(evershop, async (shop) => {
    const others = await playAndRest(shop, WARM_UP.seed, async () => ({
      Vendure: await withVendure(vendure, measureVendure),
      Jarmok: await measureJarmok(),
    }));
    return { ...others, EverShop: await playScenarios(shop, { count: EVERSHOP_ROUND, seed: 2 }) };
  });
  for (const peer of Object.keys(TARGETS)) {
    const header = ['Request', 'Jarmok, CPU ms', `${peer}, CPU ms`, 'Less by', 'Target', ''];
    printTable(`Against ${peer}`, header, rowsAgainst(peer, costs));
  }
}
