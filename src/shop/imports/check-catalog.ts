import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isPresent } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { SaleUnit } from '../../common/measures';
import type { Phrase } from '../../common/phrases';
import type { CatalogFile, CatalogItem } from '../../formats/catalog';
import { type Findings, rowCause, unreadableFile } from '../../formats/faults';
import { takeTurns } from '../../platform/turns';
import type { Shop } from '../shop';
import { type Check, type KnownProduct, parentCodeOf, startCheck } from './catalog-check';
import { addGroupParents, checkFamilySizes } from './check-groups';
import { checkPriceLists } from './check-lists';
import { type OwnMeasure, measureAfter, measureFaultOf, statedMeasureOf } from './check-measures';
import { type FindRelated, relateBatches } from './check-related';
import { convertPurchasePrice, fitStock } from './convert-item';
import { type ItemGroup, joinGroup } from './item-groups';
import { findNamelessLanguage } from './plan-texts';
import type { PriceRules } from './price-rules';
import { Spool } from './spool';
import type { ImportOptions } from './types';

const MOST_ITEMS = 250_000;

export interface CheckedCatalog {
  total: number;
  /** The codes of the products whose stock the file states. */
  counted: Set<string>;
  /** Parents come in earlier batches than their variants, and parts than their sets. */
  batches(): Iterable<CatalogItem[]>;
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
  const wasCard = known?.is_gift_card ?? (item.parentCode ? false : item.isGiftCard);
  if (item.isGiftCard !== undefined && item.isGiftCard !== wasCard)
    check.refuse(entry, 'code', rowCause('giftCard'));
  return !entry.isRefused;
}

function unitOf(check: Check, item: CatalogItem): SaleUnit | undefined {
  const held = (code = ''): SaleUnit | null | undefined =>
    check.entries.get(code)?.measure?.sold_by ?? check.known.get(code)?.sold_by;
  const parent = parentCodeOf(check, item.code, item.parentCode);
  return item.sold_by ?? held(item.code) ?? held(parent) ?? undefined;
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
  for (const isVariant of [false, true]) {
    for (const [code, entry] of entries) {
      const parent = parentCodeOf(check, code, entry.parentCode);
      if (!entry.measure || entry.isRefused || Boolean(parent) !== isVariant) continue;
      const type = known.get(code)?.type ?? 'single';
      const own = { ...measureOf(code), type, stock: entry.measure.stock };
      const fault = measureFaultOf(own, parent ? measureOf(parent) : undefined);
      if (fault) check.refuseMeasure(entry, fault);
    }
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

/** Other shops name a product by the code of any of its variants. */
function relatedFinder(check: Check, isNative: boolean): FindRelated {
  return (code) => {
    const entry = check.entries.get(code);
    const accepted = entry?.isRefused ? undefined : entry;
    if (!accepted && !check.known.has(code)) return undefined;
    return isNative ? code : (parentCodeOf(check, code, accepted?.parentCode) ?? code);
  };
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

/** Reads the whole file, and checks its rows against each other and against the shop. */
export async function checkCatalog(
  shop: Shop,
  file: CatalogFile,
  rules: PriceRules,
  findings: Findings,
  { onProgress, batchSize, namedCodes }: ImportOptions,
): Promise<CheckedCatalog> {
  await checkPriceLists(shop, file);
  const check = await startCheck(shop, file, findings, namedCodes);
  const products = new Spool<CatalogItem>(batchSize);
  const dependants = new Spool<CatalogItem>(batchSize);
  const sets = new Spool<CatalogItem>(batchSize);
  const groups = new Map<string, ItemGroup>();
  const isNative = file.format === 'csv';
  let hasRelated = false;
  for await (const item of file.items(findings)) {
    await takeTurns();
    if (!isNative) fitStock(item, unitOf(check, item), findings);
    convertPurchasePrice(shop, item, rules);
    if (item.relatedCodes?.length) hasRelated = true;
    if (check.entries.size >= MOST_ITEMS) throw unreadableFile('manyRows', { most: MOST_ITEMS });
    const nameless =
      item.translations && (await findNamelessLanguage(shop, item, check.known.get(item.code)));
    if (!checkItem(check, item, rules, nameless)) continue;
    if (item.price === 0) findings.warn('zeroPrice');
    if (item.group) joinGroup(groups, item.group, item);
    if (item.partCodes) sets.add(item);
    else (item.parentCode || item.group ? dependants : products).add(item);
    onProgress?.({ step: 'checking', done: check.entries.size });
  }
  for (const checkAcross of [checkMeasures, checkRelations, checkFamilySizes, checkSets]) {
    checkAcross(check);
    await letOthersRun();
  }
  const groupCodes = addGroupParents(check, groups, products);
  const accepted = listAccepted(check, [products, dependants, sets], groupCodes);
  if (!hasRelated) return accepted;
  const find = relatedFinder(check, isNative);
  return { ...accepted, batches: () => relateBatches(accepted.batches(), find, findings) };
}
