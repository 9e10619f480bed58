import { setTimeout as pause } from 'node:timers/promises';
import { withChromium } from '../browser/chromium.js';
import { withSlowLine } from '../browser/slow-line.js';
import { median, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { withDemo } from '../shops/demo.js';

const MOST = { wait: 4000, bytes: 312_000 };
const LOOK_MS = sized(2000, 1200);
const RUNS = sized(3, 1);
const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

const BUYER = {
  email: 'jana@example.com',
  contact: '0903 123 456',
  firstName: 'Jana',
  lastName: 'Nováková',
  street: 'Hlavná 1',
  town: 'Košice',
  zip: '040 01',
};

async function chooseShipping(page) {
  await page.tap('#company-1');
  await page.tap('#payment-1');
}

async function fillDetails(page) {
  for (const [name, value] of Object.entries(BUYER))
    await page.fill(`#order [name=${name}]`, value);
  await page.tap('#order [name=condition]');
}

/** What is tapped, what must show, and what the shopper then fills in. */
const STEPS = [
  { name: 'Home', shows: '.home' },
  { name: 'Category', tap: '.home-categories a[href="/vlna-a-sitie"]', shows: '.category-head' },
  { name: 'Product', tap: '.card-name[href^="/p/1/"]', shows: '.product-page' },
  {
    name: 'Add',
    tap: 'main [data-add-to-cart] button:not([type=button])',
    shows: '.header-cart-count:not(:empty)',
  },
  { name: 'Basket', tap: '.header-cart', shows: '#basket' },
  { name: 'Shipping', tap: '#continue', shows: '#shipping', fill: chooseShipping },
  { name: 'Details', tap: '#continue', shows: '#order', fill: fillDetails },
  { name: 'Order', tap: '#order button.primary', shows: '.tracker' },
];

/** A step that was fetched ahead shows its amounts only once the shop has confirmed them. */
const confirmed = (selector) => `body:not([data-unconfirmed]) ${selector}`;

/** Runs in every page. Notes when the first frame with each selector's element is painted. */
function watchFrames(selectors) {
  const { document, requestAnimationFrame } = globalThis;
  const shownAt = (globalThis.shownAt = {});
  function onFrame() {
    for (const selector of selectors.filter((each) => document.querySelector(each)))
      // A task queued from a frame's callback runs once that frame is painted.
      setTimeout(() => (shownAt[selector] ??= Date.now()));
    requestAnimationFrame(onFrame);
  }
  requestAnimationFrame(onFrame);
}

/** Makes the tap, or opens the shop, and resolves with that moment. */
async function begin(page, origin, { tap }) {
  await scrollTo(page, { tap });
  const box = tap && (await page.locator(tap).first().boundingBox());
  const at = Date.now();
  if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  else await page.goto(origin, { waitUntil: 'commit' });
  return at;
}

async function scrollTo(page, { tap }) {
  const show = (element) => element.scrollIntoView({ block: 'center', behavior: 'instant' });
  if (tap) await page.locator(tap).first().evaluate(show);
}

async function momentOf(page, selector) {
  return (await page.waitForFunction((each) => globalThis.shownAt[each], selector)).jsonValue();
}

async function buy(chromium, origin, { countBytes, lookMs }) {
  const context = await chromium.newContext(PHONE);
  const selectors = STEPS.flatMap(({ shows }) => [shows, confirmed(shows)]);
  await context.addInitScript(watchFrames, selectors);
  const page = await context.newPage();
  const figures = [];
  for (const [index, step] of STEPS.entries()) {
    const bytesBefore = countBytes();
    const begunAt = await begin(page, origin, step);
    const wait = (await momentOf(page, step.shows)) - begunAt;
    await step.fill?.(page);
    await scrollTo(page, STEPS[index + 1] ?? {});
    await pause(lookMs);
    const whole = (await momentOf(page, confirmed(step.shows))) - begunAt;
    figures.push({ wait, whole, bytes: countBytes() - bytesBefore });
  }
  await context.close();
  return figures;
}

function totalOf(figures, name) {
  return figures.reduce((sum, figure) => sum + figure[name], 0);
}

function row(name, { wait, whole, bytes }, note = '') {
  const seconds = [wait, whole].map((ms) => (ms ? (ms / 1000).toFixed(2) : ''));
  return [name, ...seconds, (bytes / 1000).toFixed(1), note];
}

async function measure(chromium, shop) {
  // The shop makes each picture's sizes only once, and Node compiles what it has not yet run.
  await buy(chromium, shop, { countBytes: () => 0, lookMs: LOOK_MS / 2 });
  const runs = [];
  while (runs.length < RUNS) {
    const run = (origin, countBytes) => buy(chromium, origin, { countBytes, lookMs: LOOK_MS });
    runs.push(await withSlowLine(shop, run));
  }
  return runs;
}

export async function purchase() {
  const runs = await withDemo((shop) => withChromium((chromium) => measure(chromium, shop)));
  const waits = runs.map((run) => totalOf(run, 'wait'));
  const figures = runs[waits.indexOf(median(waits))];
  const [wait, whole, bytes] = ['wait', 'whole', 'bytes'].map((name) => totalOf(figures, name));
  const total = { wait, whole, bytes };
  const isMet = total.wait <= MOST.wait && total.bytes <= MOST.bytes;
  printTable(
    'The whole purchase at 400 kbit/s and 400 ms',
    ['Step', 'Wait s', 'Until the amounts, s', 'kB', ''],
    [
      ...STEPS.map(({ name }, index) => row(name, figures[index])),
      row('In all', total, verdict(isMet)),
      row('At most', MOST),
    ],
  );
}
