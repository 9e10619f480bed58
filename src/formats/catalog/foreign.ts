/** What the readers of other shops' exports have in common. */
import { createHash } from 'node:crypto';
import { groupBy } from '../../common/lists';
import type { Currency } from '../../common/money';
import { caseless, shorten } from '../../common/text';
import { BadValue, type Findings, badText } from '../faults';
import { oneLine } from '../source';
import { parseNumber, splitList, within } from '../tables';
import type { XmlElement } from '../xml';
import type { CatalogItem, CatalogReadOptions, Parameter } from './item';
import { checkCategoryPath, parseName } from './values';

const LONGEST_CODE = 100;
const LONGEST_NAME = 255;
const MOST_NAMED = 200;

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

/** The shop has one description, so a summary goes before the long text. */
export function joinDescriptions(
  summary?: string | null,
  full?: string | null,
): string | undefined {
  if (!summary || !full) return summary ?? full ?? undefined;
  if (full.includes(summary)) return full;
  const isHtml = (text: string): boolean => /<\/?[a-z][^<>]*>/i.test(text);
  if (!isHtml(summary) && !isHtml(full)) return `${summary}\n\n${full}`;
  return [summary, full].map((text) => (isHtml(text) ? text : `<p>${text}</p>`)).join('\n');
}

/** Other shops count below zero and in fractions. */
export function stockOf(findings: Findings): (text: string) => number {
  return (text) => {
    const amount = within(parseNumber(text.replace(/[.,]000$/, '')), -1e9, 1e9);
    const pieces = Math.max(0, Math.floor(amount));
    if (pieces !== amount) findings.warn('roundedStock');
    return pieces;
  };
}

/** Goods that may be ordered when none are left. Few files say how long they then take. */
export function backordered(
  findings: Findings,
  days?: number,
): Pick<CatalogItem, 'availability' | 'backorder_days'> {
  if (days === undefined) findings.warn('backorderDays');
  return { availability: 'backorder', backorder_days: days };
}

/** A text for search engines. One that is too long for them is no reason to refuse a product. */
export function seoText(text: string | undefined, longest: number): string | undefined {
  return text ? shorten(oneLine(text), longest - 1) : undefined;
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
