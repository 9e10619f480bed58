import { setTimeout as pause } from 'node:timers/promises';
import { scratchCopy } from '../folders.js';
import { figure, printTable, verdict } from '../report.js';
import { TITLES, playInTurns, playScenarios } from '../scenarios.js';
import { withEvershop } from '../shops/evershop.js';
import { shopWithProducts } from '../shops/jarmok-data.js';
import { withJarmok } from '../shops/jarmok.js';
import { installEvershop } from '../shops/peer-packages.js';
import { setUpVendure, withVendure } from '../shops/vendure.js';
import { WARM_UP, measurePageCache } from './server.js';

/** How many times less CPU Jarmok is to use. */
const TARGETS = {
  EverShop: {
    ...{ realCategory: 60, realProduct: 60, realSearch: 60, cachedCategory: 300 },
    ...{ category: 30, product: 20, search: 25, add: 20 },
  },
  Vendure: {
    ...{ realCategory: 10, realProduct: 10, realSearch: 10 },
    ...{ category: 7, product: 4, search: 12, add: 8 },
  },
};

/** Neither peer keeps its answers, so a popular page costs it what any other does. */
const AT_A_PEER = {
  cachedCategory: 'category',
  realCategory: 'category',
  realProduct: 'product',
  realSearch: 'search',
};

// EverShop allows one address 300 pages and 120 calls a minute. A round stays below both, with the
// making of its carts, and the next begins when its minute is over.
const EVERSHOP_ROUND = 84;
const EVERSHOP_PAUSE_MS = 60_000;

async function measure(jarmok, vendure, evershop) {
  await playScenarios(evershop, { ...WARM_UP, count: EVERSHOP_ROUND });
  const rest = pause(EVERSHOP_PAUSE_MS);
  for (const shop of [vendure, jarmok]) await playScenarios(shop, WARM_UP);
  await rest;
  const players = [
    { shop: jarmok, count: 1000 },
    { shop: vendure, count: 300 },
    { shop: evershop, count: EVERSHOP_ROUND },
  ];
  const [ours, Vendure, EverShop] = await playInTurns(players, { seed: 2 });
  return { Jarmok: { ...ours, ...(await measurePageCache()) }, Vendure, EverShop };
}

function rowsAgainst(peer, costs) {
  return Object.entries(TARGETS[peer]).map(([name, target]) => {
    const [ours, theirs] = [costs.Jarmok[name], costs[peer][AT_A_PEER[name] ?? name]];
    const [ratio, cells] = [theirs / ours, [TITLES[name], figure(ours), figure(theirs)]];
    return [...cells, `${figure(ratio)}×`, `${target}×`, verdict(ratio >= target)];
  });
}

export async function peers() {
  const [installed, prepared] = await Promise.all([installEvershop(), setUpVendure()]);
  const folder = scratchCopy(await shopWithProducts());
  const costs = await withEvershop(installed, (evershop) =>
    withVendure(prepared, (vendure) =>
      withJarmok(folder, {}, (jarmok) => measure(jarmok, vendure, evershop)),
    ),
  );
  for (const peer of Object.keys(TARGETS)) {
    const header = ['Request', 'Jarmok, CPU ms', `${peer}, CPU ms`, 'Less by', 'Target', ''];
    printTable(`Against ${peer}`, header, rowsAgainst(peer, costs));
  }
}
