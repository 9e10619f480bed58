/** A catalogue in another language translates the products that the shop has. */
import { DEFAULT_LANGUAGE, type Language, marketOf } from '../../common/markets';
import { PRODUCT_TEXTS, byField } from '../../common/product-fields';
import {
  type CatalogFile,
  type CatalogItem,
  type ItemOption,
  NameList,
  type NamedSurcharge,
} from '../../formats/catalog';
import { type Findings, unreadableFile } from '../../formats/faults';
import type { Shop } from '../shop';
import { type ItemGroup, joinGroup, parentOfGroup } from './item-groups';
import type { ImportOptions } from './types';

/** Slovak has none of them. */
const CZECH_LETTERS = /[ěřů]/i;
const SAMPLED_NAMES = 200;
const LEAST_RENAMED = 5;

export function isSecondLanguage(language: Language | undefined): language is Language {
  return language !== undefined && language !== DEFAULT_LANGUAGE;
}

/** Euros are the prices of the main file, so no translation changes them. */
export function hasOwnMarket(language: Language): boolean {
  return marketOf(language).currency === 'CZK';
}

function translateOption(option: ItemOption, language: Language): ItemOption {
  const translate = ({ names, crowns }: NamedSurcharge): NamedSurcharge => ({
    names: { [language]: names.sk },
    crowns: hasOwnMarket(language) ? crowns : undefined,
  });
  return {
    ...option,
    ...translate(option),
    euros: undefined,
    choices: option.choices.map(translate),
  };
}

function translate(item: CatalogItem, language: Language, options: ImportOptions): CatalogItem {
  const { row, code, name, url, isNet, vatRate, price, priceCzk, tierPrices } = item;
  const texts = { name, ...byField(PRODUCT_TEXTS, (field) => item[field.name]) };
  const isInCrowns = (item.currency ?? options.currency) === 'CZK';
  const prices = isInCrowns ? { price, priceCzk, tierPrices } : { priceCzk };
  return {
    row,
    code,
    url,
    language,
    translations: { [language]: texts },
    options: item.options?.map((option) => translateOption(option, language)),
    ...(hasOwnMarket(language) && { ...prices, isNet, vatRate, currency: 'CZK' }),
  };
}

function findStored({ db }: Shop, code: string): Promise<{ parent: string | null } | undefined> {
  return db('products as p')
    .leftJoin('products as parent', 'parent.id', 'p.parent_id')
    .where('p.code', code)
    .first('parent.code as parent');
}

export function inLanguage(shop: Shop, file: CatalogFile, options: ImportOptions): CatalogFile {
  const { language } = options;
  if (!isSecondLanguage(language)) return file;
  return {
    ...file,
    ownLists: undefined,
    async *items(findings) {
      findings.warn('translation');
      const unknown = new NameList();
      const groups = new Map<string, ItemGroup>();
      let known = 0;
      for await (const item of file.items(findings)) {
        const stored = await findStored(shop, item.code);
        if (!stored) {
          unknown.add(item.code);
          continue;
        }
        known += 1;
        if (item.group && stored.parent) joinGroup(groups, stored.parent, item);
        yield translate(item, language, options);
      }
      for (const [code, group] of groups)
        yield translate(parentOfGroup(group, code, true), language, options);
      if (known === 0) throw unreadableFile('nothingToTranslate');
      unknown.report(findings, 'untranslated');
    },
  };
}

async function sampleNames({ db }: Shop, batches: Iterable<CatalogItem[]>): Promise<string[][]> {
  const given = new Map<string, string>();
  for (const batch of batches) {
    for (const { code, name, parentCode } of batch) if (name && !parentCode) given.set(code, name);
    if (given.size >= SAMPLED_NAMES || given.size === 0) break;
  }
  const stored = await db('products')
    .join('product_texts', 'product_id', 'id')
    .where({ language: DEFAULT_LANGUAGE })
    .whereIn('code', [...given.keys()])
    .select('code', 'name');
  return stored.map(({ code, name }) => [name, given.get(code) ?? name]);
}

/** No export says its language, so one that would rename most of its products is asked about. */
export async function checkLanguage(
  shop: Shop,
  batches: Iterable<CatalogItem[]>,
  findings: Findings,
): Promise<void> {
  const names = await sampleNames(shop, batches);
  const renamed = names.filter(([held, given]) => held !== given);
  if (renamed.length * 2 < names.length) return;
  const isCzech = (side: number): boolean =>
    renamed.some((pair) => CZECH_LETTERS.test(pair[side] ?? ''));
  if (isCzech(1) && !isCzech(0)) throw unreadableFile('looksCzech');
  if (renamed.length >= LEAST_RENAMED) findings.warn('manyRenamed');
}
