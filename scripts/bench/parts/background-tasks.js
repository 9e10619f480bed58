// The long work. Each task prepares itself, and returns what is to `run` and to `check` afterwards.
import assert from 'node:assert/strict';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import sharp from 'sharp';
import { scratchFolder } from '../folders.js';
import { repeat } from '../load.js';
import { sized } from '../run-size.js';
import { PRODUCTS } from '../scenarios.js';
import { withDatabase, writeCatalogFile } from '../shops/jarmok-data.js';
import { signIn } from '../shops/jarmok-orders.js';
import { runJarmok } from '../shops/jarmok.js';

const PICTURES = sized(48, 2);
const PICTURE_WIDTH = 640;
const REPRICED = sized(PRODUCTS, PRODUCTS.slice(0, 100));
const IN_STOCK_COUNT = 'select count(*) from stock_levels where quantity > 0';

export function readValue({ folder }, sql) {
  return withDatabase(folder, (db) => db.prepare(sql).pluck().get());
}

export async function untilValue(shop, sql) {
  for (;;) {
    const value = readValue(shop, sql);
    if (value) return value;
    const fault = readValue(shop, 'select last_error from jobs where last_error is not null');
    assert.equal(fault, undefined);
    await pause(250);
  }
}

function priceRise(shop, rise) {
  const products = REPRICED.map((product) => ({ ...product, cents: product.cents + rise }));
  const sum = `select sum(amount) from product_prices
    where currency = 'EUR' and product_id <= ${products.length}`;
  const wanted = products.reduce((total, { cents }) => total + cents, 0);
  return {
    file: writeCatalogFile(products),
    check: () => assert.equal(readValue(shop, sum), wanted, 'The import changed every price'),
  };
}

export function commandImport(shop, { file, check } = priceRise(shop, 10)) {
  return { run: () => runJarmok(shop.folder, ['import', file]), check };
}

export async function uploadedImport(shop, { file, check } = priceRise(shop, 20)) {
  const staff = await signIn(shop);
  const restingState = `select state from uploads where state not in ('checking', 'running')`;
  async function run() {
    await staff.upload('/admin/imports', file);
    assert.equal(await untilValue(shop, restingState), 'previewed');
    const round = readValue(shop, 'select round from uploads');
    await staff.submit('/admin/imports/1', { intent: 'run', round });
    assert.equal(await untilValue(shop, restingState), 'imported');
  }
  return { run, check };
}

export async function feed(shop) {
  const staff = await signIn(shop);
  async function run() {
    await staff.submit('/admin/feeds/heureka-sk/publish', { published: 1 });
    await untilValue(shop, 'select built_at from feeds');
  }
  async function check() {
    const items = (await staff.get('/feeds/heureka-sk.xml')).match(/<SHOPITEM>/g);
    assert.equal(items?.length, readValue(shop, IN_STOCK_COUNT));
  }
  return { run, check };
}

async function resizing(shop) {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const create = { width: 1600, height: 1600, channels: 3, background: 'grey', noise };
  const original = await sharp({ create }).blur(1.5).webp({ quality: 90 }).toBuffer();
  const folder = path.join(shop.folder, 'files/images');
  mkdirSync(folder, { recursive: true });
  const names = PRODUCTS.slice(0, PICTURES).map(({ picture }) => picture);
  for (const name of names) writeFileSync(path.join(folder, name), original);
  const visitor = shop.newVisitor();
  async function fetchPicture(index) {
    const picture = await visitor.download(`/data/image/${PICTURE_WIDTH}/${names[index]}`);
    assert.equal((await sharp(picture).metadata()).width, PICTURE_WIDTH);
  }
  return { run: () => repeat(PICTURES, fetchPicture, 6) };
}

export function backup(shop) {
  const file = path.join(scratchFolder(), 'shop.tar.gz');
  return {
    run: () => runJarmok(shop.folder, ['backup', file]),
    check: () => assert.ok(statSync(file).size > 1_000_000, 'The archive holds the database'),
  };
}

export const TASKS = {
  Nothing: () => ({ run: () => pause(sized(4000, 100)) }),
  '`jarmok import` of 10,000 prices': commandImport,
  'The same through the back office': uploadedImport,
  'Building a feed': feed,
  [`Resizing ${PICTURES} pictures`]: resizing,
  '`jarmok backup`': backup,
};
