/** One row of a feed as an item of a catalogue, with only the fields that may be taken. */
import { toMajor, toMinor } from '../../common/money';
import { type FeedField, type FeedRules, TAKEN_FIELDS } from '../../common/supplier-feeds';
import type { CatalogItem } from '../../formats/catalog';
import { parseDescription, parseName, priceIn, usableImages } from '../../formats/catalog/values';
import type { FileRecord, Findings } from '../../formats/faults';
import { stockReader } from '../../formats/supplier-feeds';
import { toEuros } from '../pricing';
import type { Shop } from '../shop';
import type { Goods } from './goods';
import { createPricing } from './prices';

export type FeedRecord = FileRecord<FeedField>;

type Values = Omit<CatalogItem, 'row' | 'code'>;

/** An empty cell, and a price of 0, leave the shop's value as it is. New goods take every field. */
export function createItemReader(
  shop: Shop,
  rules: FeedRules,
  findings: Findings,
): (record: FeedRecord, goods?: Goods) => Values {
  const pricing = createPricing(shop, rules);
  const readStock = stockReader(rules, findings);
  const parsePrice = priceIn(rules.currency);
  const text = (record: FeedRecord, field: FeedField, parse = parseName): string | undefined =>
    record.read(field, parse) ?? undefined;

  function purchaseOf(record: FeedRecord, goods?: Goods): number | undefined {
    const price = record.read(rules.map.purchase ? 'purchase' : 'price', parsePrice);
    if (!price) return undefined;
    const net = rules.map.purchase ? price : pricing.netOf(price, goods?.vat_class ?? 'standard');
    return toEuros(shop.settings, toMinor(net), rules.currency);
  }

  const readers: Record<FeedRules['take'][number], (record: FeedRecord, goods?: Goods) => Values> =
    {
      stock: (record, goods) => ({
        stock:
          record.read('stock', (cell) => readStock(cell, goods?.sold_by ?? undefined)) ?? undefined,
      }),
      price(record, goods) {
        const price = record.read('price', parsePrice);
        return price
          ? { price: toMajor(pricing.retailOf(price, goods?.vat_class ?? 'standard')) }
          : {};
      },
      purchase: (record, goods) => ({ price_purchase: purchaseOf(record, goods) }),
      name: (record) => ({ name: text(record, 'name') }),
      description: (record) => ({ description: text(record, 'description', parseDescription) }),
      manufacturer: (record) => ({ manufacturer: text(record, 'manufacturer') }),
      image: (record) => ({ images: usableImages([record.text('image') ?? ''], findings) }),
    };
  const ofNewGoods = TAKEN_FIELDS.filter(
    (field) => field !== 'purchase' || rules.take.includes(field),
  );

  return (record, goods) => {
    const values: Values = {};
    for (const field of goods ? rules.take : ofNewGoods)
      Object.assign(values, readers[field](record, goods));
    return values;
  };
}
