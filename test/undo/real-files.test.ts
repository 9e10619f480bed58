import { readFile } from 'node:fs/promises';
import { checkBooks } from '../../src/shop/books';
import { exported, load } from '../imports/files';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { undoChange } from './undoing';

const FILES = [
  'shoptet/sk-outdoor-products.csv',
  'shoptet/sk-car-mats-complete.xml',
  'woocommerce/sample_products.csv',
  'cases/prestashop-products.csv',
  'shopify/jewelery.csv',
  'heureka/sk-medical.xml',
];

const TABLES = [
  ...['products', 'categories', 'attributes', 'options', 'sales', 'price_lists', 'redirects'],
  ...['picture_imports', 'search_documents', 'journal_entries'],
];

describeWithSamples("another shop's real export", () => {
  const shop = useShop();
  const readAll = () => Promise.all([exported(shop), ...TABLES.map((table) => shop.db(table))]);

  test.each(FILES)('%s leaves nothing behind once it is undone', async (name) => {
    const before = await readAll();
    const report = await load(shop, await readFile(samplePath(name)), {
      skipInvalid: true,
      batchSize: 250,
    });
    expect(report.created).toBeGreaterThan(0);
    expect((await undoChange(shop, report.changeId)).said).toEqual([]);
    expect(await readAll()).toEqual(before);
    expect(await checkBooks(await shop.open())).toEqual([]);
  });
});
