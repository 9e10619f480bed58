/** What is known of the shop and of a file's rows while the file is checked. */
import type { Knex } from 'knex';
import type { Language } from '../../common/markets';
import type { MeasureFault } from '../../common/measure-phrases';
import type { Phrase } from '../../common/phrases';
import type { CatalogFile, CatalogItem } from '../../formats/catalog';
import type { Findings } from '../../formats/faults';
import { walkKeys } from '../../platform/database/batches';
import type { ProductType } from '../catalog';
import type { Shop } from '../shop';
import type { OwnMeasure, StatedMeasure } from './check-measures';

export interface KnownProduct extends OwnMeasure {
  id: number;
  code: string;
  parent_id: number | null;
  parent_code: string | null;
  type: ProductType;
  is_gift_card: boolean;
  price: number | null;
}

/** What is kept of each row to check it against the others. */
export interface Entry {
  row: number;
  parentCode: CatalogItem['parentCode'];
  group?: string;
  partCodes?: string[];
  lacksPrice: boolean;
  hasPrice?: boolean;
  hasStock?: boolean;
  measure?: StatedMeasure;
  isRefused: boolean;
}

type Field = Parameters<CatalogFile['columnOf']>[0];

export interface Check {
  known: Map<string, KnownProduct>;
  /** The ids of the shop's products that have variants. */
  parentIds: Set<number | null>;
  entries: Map<string, Entry>;
  /** The codes of products that have lost a variant to a fault. */
  parentsOfRefused: Set<string>;
  refuse(entry: Entry, field: Field, cause: Phrase, language?: Language): void;
  refuseMeasure(entry: Entry, fault: MeasureFault): void;
}

type Narrowing = (products: Knex.QueryBuilder) => unknown;

async function* everyProduct({ db }: Shop): AsyncGenerator<Narrowing> {
  for await (const range of walkKeys(db, 'products', 'id', 1000))
    yield (products) => products.whereBetween('id', range);
}

/** The named products, with their parents and their variants. */
function familiesOf({ db }: Shop, codes: string[]): Narrowing[] {
  const named = (column: 'id' | 'parent_id'): Knex.QueryBuilder =>
    db('products').whereIn('code', codes).select(column);
  return [
    (products) => products.whereIn('code', codes),
    (products) => products.whereIn('id', named('parent_id')),
    (products) => products.whereIn('parent_id', named('id')),
  ];
}

async function readKnownProducts(
  shop: Shop,
  codes?: string[],
): Promise<Pick<Check, 'known' | 'parentIds'>> {
  const known = new Map<string, KnownProduct>();
  const parentIds = new Set<number | null>();
  for await (const narrow of codes ? familiesOf(shop, codes) : everyProduct(shop)) {
    const products = await shop
      .db('products')
      .leftJoin('product_prices', (on) =>
        on.on('product_id', 'id').andOnVal('currency', 'EUR').andOnVal('tier', 'retail'),
      )
      .where((query) => void narrow(query))
      .select(
        'id',
        'code',
        'parent_id',
        'type',
        'is_gift_card',
        'amount as price',
        'sold_by',
        'quantity_min',
        'quantity_step',
      );
    for (const product of products) {
      known.set(product.code, Object.assign(product, { parent_code: null }));
      parentIds.add(product.parent_id);
    }
  }
  const parents = [...known.values()].filter(({ id }) => parentIds.has(id));
  const parentCodes = new Map(parents.map(({ id, code }) => [id, code]));
  for (const product of known.values())
    product.parent_code = parentCodes.get(product.parent_id ?? 0) ?? null;
  return { known, parentIds };
}

export async function startCheck(
  shop: Shop,
  file: CatalogFile,
  findings: Findings,
  namedCodes?: string[],
): Promise<Check> {
  const parentsOfRefused = new Set<string>();
  function refuse(entry: Entry, column: string, cause: Phrase): void {
    entry.isRefused = true;
    if (entry.parentCode) parentsOfRefused.add(entry.parentCode);
    findings.refuse({ row: entry.row, column, cause });
  }
  return {
    ...(await readKnownProducts(shop, namedCodes)),
    parentsOfRefused,
    entries: new Map(),
    refuse(entry, field, cause, language) {
      refuse(entry, language ? `${field}:${language}` : file.columnOf(field), cause);
    },
    refuseMeasure(entry, { field, key }) {
      refuse(entry, file.headerOf?.(field) ?? field, { key });
    },
  };
}

/** As it will be once the file is in. */
export function parentCodeOf(
  { known }: Check,
  code: string,
  stated: CatalogItem['parentCode'],
): string | undefined {
  return (stated === undefined ? known.get(code)?.parent_code : stated) ?? undefined;
}
