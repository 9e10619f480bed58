/** What the readers of other shops' exports have in common. */
import { createHash } from 'node:crypto';
import type { Day } from '../../common/dates';
import { groupBy } from '../../common/lists';
import { type SaleUnit, isMeasure } from '../../common/measures';
import type { Currency } from '../../common/money';
import { type Thousandths, fromThousandths, toThousandths } from '../../common/quantities';
import { LONGEST_SEO_DESCRIPTION, LONGEST_SEO_TITLE } from '../../common/search-engines';
import { caseless, shorten } from '../../common/text';
import { htmlToText, toSafeHtml } from '../../platform/html';
import { BadValue, type FileRecord, type Findings, badText } from '../faults';
import { oneLine } from '../source';
import { parseDay, parseDecimal, parseNumber, splitList, within } from '../tables';
import type { XmlElement } from '../xml';
import type { CatalogItem, CatalogReadOptions, Parameter } from './item';
import { checkCategoryPath, parseName, priceIn } from './values';

const LONGEST_CODE = 100;
const LONGEST_NAME = 255;
const MOST_NAMED = 200;
const MOST_LEAST = 999;

/** A code for a row without one. The same row gets the same code in every export. */
export function madeCode(...parts: string[]): string {
  const code = oneLine(parts.join('-'));
  if (code.length <= LONGEST_CODE) return code;
  return `${code.slice(0, 80)}-${createHash('sha256').update(code).digest('hex').slice(0, 16)}`;
}

/** Programs that took a column for numbers write a decimal zero after an id or a flag. */
export function wholeText(text = ''): string {
  return text.replace(/^(\d+)[.,]0+$/, '$1');
}

export function variantName(name: string | undefined, options: Parameter[]): string | undefined {
  const values = options.flatMap((option) => option.values);
  if (!name || values.length === 0) return name;
  return shorten(`${name} – ${values.join(', ')}`, LONGEST_NAME - 1);
}

/** Shopify calls the only variant of a product so, and its feeds append that to the name. */
const NO_VARIANT = 'Default Title';

const FILLER = new RegExp(`(?<=\\S)[ ,:/|–—-]+[([]?${NO_VARIANT}[)\\]]?$`, 'i');

export function parseFeedName(text: string): string {
  return parseName(text).replace(FILLER, '');
}

export function toParameters(
  pairs: [name: string | undefined, value: string | undefined][],
  findings: Findings,
): Parameter[] {
  const given = pairs
    .map(([name = '', value = '']) => ({ name: oneLine(name), value: oneLine(value) }))
    .filter(({ name, value }) => name && value && value !== NO_VARIANT);
  const short = given.filter(
    ({ name, value }) => Math.max(name.length, value.length) <= LONGEST_NAME,
  );
  if (short.length < given.length) findings.warn('longParameter');
  return [...groupBy(short, ({ name }) => caseless(name)).values()].map((same) => ({
    name: same[0]?.name ?? '',
    values: same.map(({ value }) => value),
  }));
}

export function parseCategoryPath(text: string): string[] {
  return checkCategoryPath(splitList(text, '>'));
}

const LONGEST_SUMMARY = 1000;

function joinDescriptions(summary: string, full?: string | null): string {
  if (!full) return summary;
  if (full.includes(summary)) return full;
  const isHtml = (text: string): boolean => /<\/?[a-z][^<>]*>/i.test(text);
  if (!isHtml(summary) && !isHtml(full)) return `${summary}\n\n${full}`;
  return [summary, full].map((text) => (isHtml(text) ? text : `<p>${text}</p>`)).join('\n');
}

/** The shop's short description is plain text. A summary that is more goes before the long one. */
export function descriptionsOf(
  summary?: string | null,
  full?: string | null,
  subtitle?: string | null,
): Pick<CatalogItem, 'description' | 'short_description'> {
  const html = summary ? toSafeHtml(summary) : '';
  const text = [subtitle, htmlToText(html)].filter(Boolean).join(' – ');
  if (summary && (text.length > LONGEST_SUMMARY || /<(a|ul|ol|table)\b/.test(html)))
    return {
      description: joinDescriptions(summary, full),
      short_description: subtitle ?? undefined,
    };
  return { description: full ?? undefined, short_description: text || undefined };
}

/** Other shops count below zero. A fraction stays until the unit of the goods is known. */
export function stockOf(findings: Findings, unit?: SaleUnit): (text: string) => number {
  return (text) => {
    // Programs write a decimal point, and group no thousands. A comma may be a spreadsheet's.
    const isDecimal = isMeasure(unit) || /^-?\d+(\.\d+|,000)$/.test(text);
    const amount = within(isDecimal ? parseDecimal(text) : parseNumber(text), -1e9, 1e9);
    if (amount < 0) findings.warn('negativeStock');
    return fromThousandths(toThousandths(Math.max(0, amount)));
  };
}

/** A least quantity that the shop can hold. One piece is no limit. */
export function leastQuantity(
  amount: number | null | undefined,
  step: number,
  findings: Findings,
): Thousandths | undefined {
  if (!amount || amount <= step) return undefined;
  if (amount <= MOST_LEAST)
    return Math.ceil(toThousandths(amount) / toThousandths(step)) * toThousandths(step);
  findings.warn('largeLeast', { most: MOST_LEAST });
  return undefined;
}

/** PrestaShop writes zeros for no date. */
export function parseOpenDay(text: string): Day | undefined {
  return text.startsWith('0000') ? undefined : parseDay(text);
}

/** The fields of a sale's price, its first day and its last. */
export function readSale<Field extends string>(
  record: Pick<FileRecord<Field>, 'read'>,
  [priceField, fromField, toField]: [Field, Field, Field],
  currency: Currency,
): CatalogItem['sale'] {
  const price = record.read(priceField, priceIn(currency));
  if (!price) return price === undefined ? undefined : null;
  const [from, to] = [fromField, toField].map((field) => record.read(field, parseOpenDay));
  return { price, from: from ?? undefined, to: to ?? undefined };
}

export function textsByAddress(pairs: [string, string | undefined][]): CatalogItem['imageTexts'] {
  const described = pairs.filter(([address, text]) => address && text);
  if (described.length === 0) return undefined;
  return Object.fromEntries(
    described.map(([address, text = '']) => [address, shorten(oneLine(text), LONGEST_NAME - 1)]),
  );
}

/** Goods that may be ordered when none are left. Few files say how long they then take. */
export function backordered(
  findings: Findings,
  days?: number,
): Pick<CatalogItem, 'availability' | 'backorder_days'> {
  if (days === undefined) findings.warn('backorderDays');
  return { availability: 'backorder', backorder_days: days };
}

/** A text that is too long for its field is no reason to refuse a product. */
export function cutText(text: string | undefined, longest: number): string | undefined {
  if (!text) return undefined;
  return text.length > longest ? shorten(oneLine(text), longest - 1) : oneLine(text);
}

export function seoTexts(
  title: string | undefined,
  description: string | undefined,
): Pick<CatalogItem, 'seo_title' | 'seo_description'> {
  return {
    seo_title: cutText(title, LONGEST_SEO_TITLE),
    seo_description: cutText(description, LONGEST_SEO_DESCRIPTION),
  };
}

/** Goods that are shown as in stock even when none are left. */
export function untracked(findings: Findings): null {
  findings.warn('backorders');
  return null;
}

/** A currency that the file names must be the operator's, if he has named one. */
export function currencyLike(expected: Currency | undefined): (text: string) => Currency {
  return (text) => {
    const found = text.toUpperCase();
    if (found !== 'EUR' && found !== 'CZK') throw badText('otherCurrency', text);
    if (expected && found !== expected) throw new BadValue('currency', { found, expected });
    return found;
  };
}

/** For a file that names no currency, and does not say whether its prices hold VAT. */
export function stateAssumptions({ currency, net }: CatalogReadOptions, findings: Findings): void {
  if (!currency) findings.warn('assumedCurrency');
  if (!net) findings.warn('assumedGross');
}

/** Collects names for one warning at the end of a file. */
export class NameList {
  private readonly names = new Set<string>();

  add(name: string): void {
    if (this.names.size < MOST_NAMED) this.names.add(name);
    else this.names.add('…');
  }

  addUnread(element: XmlElement, read: Set<string>): void {
    for (const { name, text } of element.children) {
      if (!read.has(name) && text.trim()) this.add(name);
    }
  }

  report(findings: Findings, warning: string): void {
    if (this.names.size > 0) findings.warn(warning, { names: [...this.names].join(', ') });
  }
}
