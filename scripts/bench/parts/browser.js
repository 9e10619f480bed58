import assert from 'node:assert/strict';
import { withChromium } from '../browser/chromium.js';
import { audit, loadLighthouse } from '../browser/lighthouse.js';
import { tapOnSlowLine } from '../browser/slow-tap.js';
import { weigh } from '../browser/weight.js';
import { printTable, verdict } from '../report.js';
import { withDemo } from '../shops/demo.js';

const MOST = { first: 25_000, whole: 100_000, lcp: 1200, blocking: 50, response: 100 };
const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, hasTouch: true };

const PAGES = {
  Home: '/',
  Category: '/vlna-a-sitie',
  Product: '/p/1/merino-vlna-oblacik-50-g',
  Guide: '/navody-inspiracie/rucne-prace/prvy-pleteny-sal-za-tri-vecery',
  Basket: '/nakupny-kosik',
  Shipping: '/nakupny-kosik/doprava',
  Details: '/nakupny-kosik/objednavka',
};
const CART_STEPS = ['Basket', 'Shipping', 'Details'];
const CART_CALLS = { add: { id: 10, quantity: 2 }, shipping: { company: 1, payment: 1 } };

/** A visitor with a cart: such pages are compressed less than the page cache's. */
async function newShopper(chromium, origin) {
  const context = await chromium.newContext(PHONE);
  for (const [call, data] of Object.entries(CART_CALLS)) {
    const response = await context.request.post(`${origin}/api/cart/${call}`, { data });
    assert.ok(response.ok(), await response.text());
  }
  return context;
}

async function measurePage(lighthouse, { chromium, port, origin }, name) {
  const url = origin + PAGES[name];
  const shopper = await newShopper(chromium, origin);
  // This visit also has the shop make the pictures' sizes, which it does only once.
  const bytes = await weigh(shopper, url);
  const cookies = CART_STEPS.includes(name) ? await shopper.cookies() : [];
  await shopper.close();
  const cookie = cookies.map((each) => `${each.name}=${each.value}`).join('; ');
  return { ...bytes, ...(await audit(lighthouse, { name, url, port, cookie })) };
}

function pageRow(name, { first, whole, scores, seo, lcp, shift, blocking }) {
  const isLight = first <= MOST.first && whole <= MOST.whole;
  const isPerfect = [...scores, seo ?? 100].every((score) => score === 100);
  const isQuick = lcp <= MOST.lcp && shift === 0 && blocking < MOST.blocking;
  const sizes = [first, whole].map((bytes) => (bytes / 1000).toFixed(1));
  const times = [Math.round(lcp), Number(shift.toPrecision(2)), Math.round(blocking)];
  return [name, ...sizes, ...scores, seo ?? '', ...times, verdict(isLight && isPerfect && isQuick)];
}

async function reportPages(lighthouse, site) {
  const rows = [];
  for (const name of Object.keys(PAGES))
    rows.push(pageRow(name, await measurePage(lighthouse, site, name)));
  const scores = ['Performance', 'Accessibility', 'Best practices', 'SEO'];
  const header = ['Page', 'First kB', 'All islands kB', ...scores, 'LCP ms', 'Shift', 'TBT ms', ''];
  printTable('The demo on a phone', header, rows);
}

async function reportTaps({ chromium, origin }) {
  const rows = [];
  for (const name of ['Category', 'Product']) {
    const context = await chromium.newContext(PHONE);
    const { response, added } = await tapOnSlowLine(context, origin + PAGES[name]);
    await context.close();
    rows.push([name, Math.round(response), Math.round(added), verdict(response <= MOST.response)]);
  }
  const header = ['Page', 'Response ms', 'In the header ms', ''];
  printTable('"Add to cart" at 400 kbit/s and 400 ms', header, rows);
}

export async function browser() {
  const lighthouse = await loadLighthouse();
  await withDemo((origin) =>
    withChromium(async (chromium, port) => {
      await reportPages(lighthouse, { chromium, port, origin });
      await reportTaps({ chromium, origin });
    }),
  );
}
