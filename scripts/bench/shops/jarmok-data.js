import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { stringify } from 'csv-stringify/sync';
import { ATTRIBUTES, BASE_SIZE, SENTENCES, makeCatalog, pictureName } from '../catalog.js';
import { keptFolder, scratchFolder } from '../folders.js';
import { tableOf } from '../real-catalog.js';
import { runJarmok } from './jarmok.js';

export const ADMIN = { username: 'bench@shop.test', password: 'a shop that is only measured' };

export const NO_OUTSIDE_SERVICES = {
  'invoices.ecb_url': '',
  'companies.vies_url': '',
  'companies.rpo_url': '',
  'companies.ruz_url': '',
  'companies.ares_url': '',
};

const SETTINGS = {
  ...NO_OUTSIDE_SERVICES,
  'company.name': 'Meranie s. r. o.',
  'company.street': 'Jarmočná 12',
  'company.town': 'Trnava',
  'company.zip': '917 01',
  'company.number': '00000001',
  'company.tax_number': '2000000002',
  'company.vat_number': 'SK2000000002',
};

const INIT = ['init', '--name', 'Meranie', '--email', 'owner@shop.test'];

async function hashSchema() {
  const folder = scratchFolder();
  await runJarmok(folder, INIT);
  const read = (db) => db.prepare('select sql from sqlite_schema order by name').pluck().all();
  return hash('sha1', withDatabase(folder, read).join()).slice(0, 6);
}

let schemaHash;

/** The folder's name tells the tables that the shop has, so a change of them makes a new shop. */
export async function keptShop(name, fill) {
  schemaHash ??= hashSchema();
  return keptFolder(`jarmok-${name}-${await schemaHash}`, fill);
}

export function withDatabase(folder, use) {
  const db = new Database(path.join(folder, 'shop.sqlite'));
  try {
    return db.transaction(use)(db);
  } finally {
    db.close();
  }
}

export function writeTable(rows) {
  const file = path.join(scratchFolder(), 'catalog.csv');
  writeFileSync(file, stringify(rows));
  return file;
}

export function writeCatalogFile(products) {
  const header = ['code', 'name', 'price', 'stock', 'category', 'description'];
  const parameters = ATTRIBUTES.map(({ name }) => `param:${name}`);
  const rows = products.map(({ code, name, cents, stock, category, description, values }) => [
    ...[code, name, (cents / 100).toFixed(2), stock, category.name, description],
    ...values.map((value) => value.name),
  ]);
  return writeTable([[...header, ...parameters], ...rows]);
}

/** An import would fetch pictures from the web. Pages need only their names and sizes. */
function namePictures(db, products) {
  const insert = db.prepare(`
    insert into product_pictures (product_id, position, file, width, height)
    values (@id, 0, @picture, 1600, 1600)`);
  for (const product of products) insert.run(product);
  db.exec('update product_figures set pictures = 1');
}

async function fillShop(folder, file) {
  const jarmok = (args, input) => runJarmok(folder, args, input);
  await jarmok(INIT);
  await jarmok(['user', 'add', ADMIN.username, '--role', 'ROLE_ADMIN'], ADMIN.password);
  for (const setting of Object.entries(SETTINGS)) await jarmok(['settings', 'set', ...setting]);
  await jarmok(['import', file]);
}

/** The folder of a shop with this many products and no orders. */
export function shopWithProducts(size = BASE_SIZE) {
  return keptShop(size, async (folder) => {
    const products = makeCatalog(size);
    await fillShop(folder, writeCatalogFile(products));
    withDatabase(folder, (db) => namePictures(db, products));
  });
}

export function realShapedShop({ products }) {
  return keptShop('real', async (folder) => {
    await fillShop(folder, writeTable(tableOf(products)));
    withDatabase(folder, (db) => {
      const ids = db.prepare('select id from products where parent_id is null').pluck().all();
      const pictured = ids.map((id) => ({ id, picture: pictureName(String(id)) }));
      namePictures(db, pictured);
      db.prepare('update category_texts set description = ?').run(`<p>${SENTENCES.join(' ')}</p>`);
    });
  });
}
