/** Shoptet's availability is a text of the owner's, so it is read by its usual words. */
import { fold } from '../../common/text';
import type { Findings } from '../faults';
import { backordered, untracked } from './foreign';
import type { CatalogItem } from './item';

export interface ShoptetSupply {
  stock: number | null | undefined;
  allowsNegative: boolean | null | undefined;
  textInStock: string | undefined;
  textSoldOut: string | undefined;
}

const ENDED = /skoncil|ukoncen|vyraden|vyrazen|nepredava|neprodava/;
const SOLD_OUT = /vypredan|vyprodan|nedostupn|(neni|nie je) (na )?sklad/;
const IN_STOCK = /^(sklad[eo]m|na sklade)$/;
const WAIT = /(\d{1,3})\s*(?:prac\S*\s*)?(d[ne]|ty[zd])/;

const WORKING_WEEK = 5;
const MOST_DAYS = 365;

function daysIn(text: string): number | undefined {
  const [, count = 0, unit = ''] = WAIT.exec(text) ?? [];
  const days = Number(count) * (unit.startsWith('ty') ? WORKING_WEEK : 1);
  return days > 0 ? Math.min(days, MOST_DAYS) : undefined;
}

/** Goods that are in stock, and take some days all the same. */
export function leadDaysIn(textInStock = ''): number | undefined {
  const text = fold(textInStock);
  return IN_STOCK.test(text) ? 0 : daysIn(text);
}

export function readSupply(
  { stock, allowsNegative, textInStock = '', textSoldOut = '' }: ShoptetSupply,
  findings: Findings,
): Pick<CatalogItem, 'stock' | 'availability' | 'backorder_days'> {
  const whenOut = fold(textSoldOut);
  if (ENDED.test(stock ? fold(textInStock) : whenOut))
    return { stock, availability: 'discontinued' };
  const availability = textInStock || textSoldOut ? 'normal' : undefined;
  if (!allowsNegative || ENDED.test(whenOut) || SOLD_OUT.test(whenOut))
    return { stock, availability };
  // Such a shop does not count its goods at all.
  if (!whenOut || IN_STOCK.test(whenOut)) return { stock: untracked(findings), availability };
  return { stock, ...backordered(findings, daysIn(whenOut)) };
}
