// A shop's exports, in the layout that Shoptet writes.
import { closeSync, openSync, writeSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { ATTRIBUTES, makeCatalog } from './catalog.js';
import { range } from './random.js';

const FIRST_NAMES = ['Jana', 'Peter', 'Mária', 'Ľuboš', 'Zuzana', 'Tomáš', 'Eva'];
const LAST_NAMES = ['Kováč', 'Horváth', 'Šťastný', 'Novák', 'Tóth'];
const FIRST_ORDER_AT = Date.parse('2021-01-01');
const BETWEEN_ORDERS_MS = 25 * 60_000;

/** A real export of orders has about as many again that hold nothing the shop reads. */
const UNREAD_COLUMNS = Object.fromEntries(range(28).map((index) => [`varchar${index + 1}`, '']));

const decimal = (cents) => (cents / 100).toFixed(2).replace('.', ',');
const net = (cents) => Math.round(cents / 1.23);

function productRow(product) {
  const values = ATTRIBUTES.map(({ name }, index) => [
    `filteringProperty:${name}`,
    product.values[index].name,
  ]);
  return {
    code: product.code,
    pairCode: '',
    name: product.name,
    description: `<p>${product.description}</p>`,
    seoTitle: `${product.name} skladom`,
    defaultCategory: product.category.name,
    price: decimal(product.cents),
    includingVat: '1',
    percentVat: '23',
    currency: 'EUR',
    stock: String(product.stock),
    productVisibility: 'visible',
    ...Object.fromEntries(values),
  };
}

function addressOf(index, side) {
  return {
    [`${side}FullName`]: `${FIRST_NAMES[index % 7]} ${LAST_NAMES[index % 5]}`,
    [`${side}Company`]: '',
    [`${side}Street`]: 'Štúrova',
    [`${side}HouseNumber`]: String(1 + (index % 200)),
    [`${side}City`]: 'Žilina',
    [`${side}Zip`]: '010 01',
    [`${side}CountryName`]: 'Slovensko',
  };
}

function contactOf(index) {
  return { email: `zakaznik${index}@buyer.test`, phone: `+421903${100_000 + index}` };
}

function customerRow(index) {
  return {
    ...contactOf(index),
    ...addressOf(index, 'billing'),
    ...addressOf(index + 1, 'delivery'),
    customerGroup: index % 20 === 0 ? 'Stáli zákazníci' : 'Koncový zákazník',
    newsletter: index % 3 === 0 ? '1' : '0',
  };
}

/** One to three products, the delivery and the payment: four rows on average. */
function orderRows(index, catalog, customers) {
  const goods = range(1 + (index % 3)).map((at) => catalog[(index * 7 + at * 13) % catalog.length]);
  const lines = [
    ...goods,
    { code: 'SHIPPING4', name: 'Kuriér', cents: 390 },
    { code: 'BILLING2', name: 'Dobierka', cents: 100 },
  ];
  const total = lines.reduce((sum, line) => sum + line.cents, 0);
  const date = new Date(FIRST_ORDER_AT + index * BETWEEN_ORDERS_MS).toISOString();
  const head = {
    code: String(20_000_000 + index),
    date: date.slice(0, 19).replace('T', ' '),
    statusName: index % 25 === 0 ? 'Stornovaná' : 'Vybavená',
    currency: 'EUR',
    ...contactOf(index % customers),
    ...addressOf(index % customers, 'bill'),
    ...addressOf(index % customers, 'delivery'),
    ...UNREAD_COLUMNS,
    totalPriceWithVat: decimal(total),
    totalPriceWithoutVat: decimal(net(total)),
  };
  return lines.map(({ code, name, cents }) => ({
    ...head,
    itemName: name,
    itemAmount: '1',
    itemCode: code,
    itemUnit: 'ks',
    itemUnitPriceWithVat: decimal(cents),
    itemVatRate: '23',
    itemTotalPriceWithVat: decimal(cents),
    itemTotalPriceWithoutVat: decimal(net(cents)),
  }));
}

function writeTable(file, count, rowsOf) {
  const descriptor = openSync(file, 'w');
  for (let index = 0; index < count; index += 1) {
    const rules = { header: index === 0, delimiter: ';', quoted: true, quoted_empty: true };
    writeSync(descriptor, stringify(rowsOf(index), rules));
  }
  closeSync(descriptor);
}

/** Writes `products.csv`, `customers.csv` and `orders.csv`. */
export function writeShoptetFiles(folder, { products, customers, orders }) {
  const catalog = makeCatalog(products);
  const fileOf = (name) => path.join(folder, `${name}.csv`);
  writeTable(fileOf('products'), products, (index) => [productRow(catalog[index])]);
  writeTable(fileOf('customers'), customers, (index) => [customerRow(index)]);
  writeTable(fileOf('orders'), orders, (index) => orderRows(index, catalog, customers));
}
