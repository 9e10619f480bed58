import { isPresent } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { MeasureFault } from '../../common/measure-phrases';
import type { Phrase } from '../../common/phrases';
import { MOST_VARIANTS } from '../../common/variants';
import type { CatalogFile, CatalogItem } from '../../formats/catalog';
import { type Findings, rowCause, unreadableFile } from '../../formats/faults';
import { walkKeys } from '../../platform/database/batches';
import { type ProductType, loadPriceLists } from '../catalog';
import type { Shop } from '../shop';
import {
  type OwnMeasure,
  type StatedMeasure,
  measureAfter,
  measureFaultOf,
  statedMeasureOf,
} from './check-measures';
import { type ItemGroup, joinGroup, parentOfGroup } from './item-groups';
import { findNamelessLanguage } from './plan-texts';
import type { PriceRules } from './price-rules';
import { Spool } from './spool';
import type { ImportOptions } from './types';

const MOST_ITEMS = 250_000;

interface KnownProduct extends OwnMeasure {
  id: number;
  code: string;
  parent_id: number | null;
  type: ProductType;
  price: number | null;
}

/** What is kept of each row to check it against the others. */
interface Entry {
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

interface Check {
  known: Map<string, KnownProduct>;
  /** The ids of the shop's products that have variants. */
  parentIds: Set<number | null>;
  entries: Map<string, Entry>;
  /** The codes of products that have lost a variant to a fault. */
  parentsOfRefused: Set<string>;
  refuse(entry: Entry, field: Field, cause: Phrase, language?: Language): void;
  refuseMeasure(entry: Entry, fault: MeasureFault): void;
}

export interface CheckedCatalog {
  total: number;
  /** The codes of the products whose stock the file states. */
  counted: Set<string>;
  /** Parents come in earlier batches than their variants, and parts than their sets. */
  batches(): Iterable<CatalogItem[]>;
}

async function readKnownProducts({ db }: Shop): Promise<Pick<Check, 'known' | 'parentIds'>> {
  const known = new Map<string, KnownProduct>();
  const parentIds = new Set<number | null>();
  for await (const range of walkKeys(db, 'products', 'id', 1000)) {
    const products = await db('products')
      .leftJoin('product_prices', (on) =>
        on.on('product_id', 'id').andOnVal('currency', 'EUR').andOnVal('tier', 'retail'),
      )
      .whereBetween('id', range)
      .select(
        'id',
        'code',
        'parent_id',
        'type',
        'amount as price',
        'sold_by',
        'quantity_min',
        'quantity_step',
      );
    for (const product of products) {
      known.set(product.code, product);
      parentIds.add(product.parent_id);
    }
  }
  return { known, parentIds };
}

async function startCheck(shop: Shop, file: CatalogFile, findings: Findings): Promise<Check> {
  const parentsOfRefused = new Set<string>();
  function refuse(entry: Entry, column: string, cause: Phrase): void {
    entry.isRefused = true;
    if (entry.parentCode) parentsOfRefused.add(entry.parentCode);
    findings.refuse({ row: entry.row, column, cause });
  }
  return {
    ...(await readKnownProducts(shop)),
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

function checkItem(
  check: Check,
  item: CatalogItem,
  rules: PriceRules,
  nameless?: Language,
): boolean {
  const known = check.known.get(item.code);
  const entry = {
    row: item.row,
    parentCode: item.parentCode && structuredClone(item.parentCode),
    group: item.group && structuredClone(item.group),
    partCodes: item.partCodes,
    lacksPrice: !known && item.price === undefined,
    hasPrice: item.price !== undefined,
    hasStock: item.stock !== undefined,
    measure: statedMeasureOf(item),
    isRefused: false,
  };
  const earlier = check.entries.get(item.code);
  if (earlier) check.refuse(entry, 'code', rowCause('repeated', { row: earlier.row }));
  else check.entries.set(structuredClone(item.code), entry);

  if (!known && !item.name && !item.parentCode)
    check.refuse(entry, 'name', rowCause('requiredForNew'));
  if (nameless) check.refuse(entry, 'name', rowCause('requiredForTranslation'), nameless);
  if (item.vatRate !== undefined && !rules.classOf(item.vatRate, item.currency)) {
    check.refuse(entry, 'vat', rowCause('vat', { value: item.vatRate }));
  }
  if (known && (item.parentCode || item.group) && !canBeVariant(check, known)) {
    check.refuse(entry, 'parent_code', rowCause('cannotBeVariant'));
  }
  return !entry.isRefused;
}

function canBeVariant(check: Check, product: KnownProduct): boolean {
  return !check.parentIds.has(product.id) && ['single', 'variant'].includes(product.type);
}

function parentFault(check: Check, code: string): Phrase | undefined {
  const known = check.known.get(code);
  const entry = check.entries.get(code);
  const accepted = entry?.isRefused ? undefined : entry;
  if (!known && !accepted) return rowCause('noParent', { value: code });
  const above = accepted?.parentCode === undefined ? known?.parent_id : accepted.parentCode;
  return above ? rowCause('parentIsVariant', { value: code }) : undefined;
}

function isPriced({ known, entries }: Check, code: string): boolean {
  const entry = entries.get(code);
  return isPresent(known.get(code)?.price) || Boolean(entry?.hasPrice && !entry.isRefused);
}

function checkRelations(check: Check): void {
  const parents = new Set<string>();
  for (const entry of check.entries.values()) {
    if (entry.isRefused || !entry.parentCode) continue;
    const fault = parentFault(check, entry.parentCode);
    if (isPriced(check, entry.parentCode)) entry.lacksPrice = false;
    if (fault) check.refuse(entry, 'parent_code', fault);
    else if (!entry.lacksPrice) parents.add(entry.parentCode);
  }
  for (const [code, entry] of check.entries) {
    if (!entry.lacksPrice || entry.isRefused || parents.has(code)) continue;
    if (check.parentsOfRefused.has(code)) check.refuse(entry, 'code', rowCause('noValidVariant'));
    else check.refuse(entry, 'price', rowCause('requiredForNew'));
  }
}

/** Parents first, so that a variant is judged by what its parent will really hold. */
function checkMeasures(check: Check): void {
  const { known, entries } = check;
  const measureOf = (code: string): OwnMeasure => {
    const entry = entries.get(code);
    return measureAfter(entry?.isRefused ? undefined : entry?.measure, known.get(code));
  };
  const codes = new Map([...known.values()].map(({ id, code }) => [id, code]));
  const parentOf = (code: string, { parentCode }: Entry): string | null | undefined =>
    parentCode === undefined ? codes.get(known.get(code)?.parent_id ?? 0) : parentCode;
  for (const isVariant of [false, true]) {
    for (const [code, entry] of entries) {
      const parent = parentOf(code, entry);
      if (!entry.measure || entry.isRefused || Boolean(parent) !== isVariant) continue;
      const type = known.get(code)?.type ?? 'single';
      const own = { ...measureOf(code), type, stock: entry.measure.stock };
      const fault = measureFaultOf(own, parent ? measureOf(parent) : undefined);
      if (fault) check.refuseMeasure(entry, fault);
    }
  }
}

/** Refuses the rows that would give a product more variants than it may have. */
function checkFamilySizes(check: Check): void {
  const sizes = new Map<string | number, number>();
  for (const { parent_id: id } of check.known.values())
    if (id) sizes.set(id, (sizes.get(id) ?? 0) + 1);
  for (const [code, entry] of check.entries) {
    const value = entry.parentCode ?? (entry.group && codeOfGroup(check, entry.group));
    if (!value || entry.isRefused) continue;
    const family = check.known.get(value)?.id ?? value;
    if (check.known.get(code)?.parent_id === family) continue;
    const size = (sizes.get(family) ?? 0) + 1;
    if (size <= MOST_VARIANTS) sizes.set(family, size);
    else
      check.refuse(entry, 'parent_code', rowCause('manyVariants', { value, most: MOST_VARIANTS }));
  }
}

function checkSets(check: Check): void {
  const isMissing = (code: string): boolean =>
    !check.known.has(code) && check.entries.get(code)?.isRefused !== false;
  for (const entry of check.entries.values()) {
    const value = entry.partCodes?.find(isMissing);
    if (value && !entry.isRefused) check.refuse(entry, 'code', rowCause('noParent', { value }));
  }
}

/** Feeds often name a group after one of its items, whose code the parent then cannot have. */
function codeOfGroup(check: Check, key: string): string {
  const isItem = (code: string): boolean => {
    const known = check.known.get(code);
    const isSold = known && known.price !== null && !check.parentIds.has(known.id);
    return check.entries.has(code) || Boolean(isSold || known?.parent_id);
  };
  let code = key;
  while (isItem(code)) code += '-group';
  return code;
}

/** Adds a parent for each group, and returns their codes. One item alone needs no parent. */
function addGroupParents(
  check: Check,
  groups: Map<string, ItemGroup>,
  products: Spool<CatalogItem>,
): Map<string, string> {
  const codes = new Map<string, string>();
  for (const [key, group] of groups) {
    const code = codeOfGroup(check, key);
    const isNew = !check.known.has(code);
    if (isNew && group.size === 1) continue;
    check.entries.set(code, {
      row: group.shared.row,
      parentCode: null,
      lacksPrice: false,
      isRefused: false,
    });
    products.add(parentOfGroup(group, code, isNew));
    codes.set(key, code);
  }
  return codes;
}

function* acceptedBatches(
  spools: Spool<CatalogItem>[],
  refused: Set<string>,
  groupCodes: Map<string, string>,
): Generator<CatalogItem[]> {
  const place = (item: CatalogItem): CatalogItem => {
    const parentCode = item.group && groupCodes.get(item.group);
    return parentCode ? { ...item, parentCode, categories: undefined } : item;
  };
  for (const spool of spools) {
    for (const batch of spool.batches()) {
      yield batch.filter((item) => !refused.has(item.code)).map(place);
    }
  }
}

function listAccepted(
  check: Check,
  spools: Spool<CatalogItem>[],
  groupCodes: Map<string, string>,
): CheckedCatalog {
  const refused = new Set<string>();
  const counted = new Set<string>();
  for (const [code, entry] of check.entries) {
    if (entry.isRefused) refused.add(code);
    else if (entry.hasStock) counted.add(code);
  }
  return {
    counted,
    total: check.entries.size - refused.size,
    batches: () => acceptedBatches(spools, refused, groupCodes),
  };
}

async function checkPriceLists(shop: Shop, { priceLists = [] }: CatalogFile): Promise<void> {
  if (priceLists.length === 0) return;
  const keys = (await loadPriceLists(shop)).map(({ key }) => key);
  const unknown = priceLists.find((key) => !keys.includes(key));
  if (unknown) throw unreadableFile('noPriceList', { name: unknown, known: keys.join(', ') });
}

/** Reads the whole file, and checks its rows against each other and against the shop. */
export async function checkCatalog(
  shop: Shop,
  file: CatalogFile,
  rules: PriceRules,
  findings: Findings,
  { onProgress, batchSize }: ImportOptions,
): Promise<CheckedCatalog> {
  await checkPriceLists(shop, file);
  const check = await startCheck(shop, file, findings);
  const products = new Spool<CatalogItem>(batchSize);
  const dependants = new Spool<CatalogItem>(batchSize);
  const groups = new Map<string, ItemGroup>();
  for await (const item of file.items(findings)) {
    if (check.entries.size >= MOST_ITEMS) throw unreadableFile('manyRows', { most: MOST_ITEMS });
    const nameless =
      item.translations && (await findNamelessLanguage(shop, item, check.known.get(item.code)));
    if (!checkItem(check, item, rules, nameless)) continue;
    if (item.price === 0) findings.warn('zeroPrice');
    if (item.group) joinGroup(groups, item.group, item);
    (item.parentCode || item.group || item.partCodes ? dependants : products).add(item);
    onProgress?.({ step: 'checking', done: check.entries.size });
  }
  checkMeasures(check);
  checkRelations(check);
  checkFamilySizes(check);
  checkSets(check);
  return listAccepted(check, [products, dependants], addGroupParents(check, groups, products));
}
