import type { Source } from '../source';
import { type FieldOf, type Table, headerKey, openTable } from './table';

const OF_GOODS = /^(cena|price|regularprice|variantprice|sklad|stock)|(cena|price)$/;

/** For texts about goods. A table with prices or stock is a catalogue, whatever else it has. */
export function openPricelessTable<Field extends string>(
  source: Source,
  fieldOf: FieldOf<Field>,
): Table<Field> | undefined {
  const table = openTable(source, fieldOf);
  const asCatalog = openTable<Field | 'goods'>(
    source,
    (header) => fieldOf(header) ?? (OF_GOODS.test(headerKey(header)) ? 'goods' : undefined),
  );
  return asCatalog?.has('goods') ? undefined : table;
}
