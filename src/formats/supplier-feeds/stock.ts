/** Suppliers seldom give a plain count. A word or a range counts as the least that it promises. */
import type { SaleUnit } from '../../common/measures';
import type { FeedRules } from '../../common/supplier-feeds';
import { fold } from '../../common/text';
import { stockOf } from '../catalog/foreign';
import { BadValue, type Findings, badText } from '../faults';

const IN_STOCK =
  /^(skladom|skladem|na sklade|dostupn[eya]|k dispozici+|ihned|ano|a|yes|y|true|in ?stock|available)$/;
const SOLD_OUT = new RegExp(
  '^((nie je|neni) (skladom|skladem|na sklade)|(docasne |momentalne )?(vypredan|vyprodan|nedostupn)[eyao]' +
    '|na (objednavku|dotaz|ceste)|nie|ne|no|n|false|out ?of ?stock|sold out|unavailable' +
    '|not available|pre ?order|back ?order|discontinued)$',
);
const LAST_PIECES = /^(posledn[yei] kusy?|limited availability|low stock)$/;

const LEADING_WORD = /^(skladom|skladem|na sklade|in stock):? /;
const UNIT = /(?<=[\d+]) ?(ks|kus(y|ov|u)?|pcs|m|kg|l)\.?(?= |$)/;
const MORE_THAN = /^(?:>|viac ako|viac nez|vice nez|vic nez|nad|more than|over) ?(\d.*)$/;
const AT_LEAST = /^(?:>=|≥|min\.?|od) ?(\d.*)$|^(\d.*?) ?(?:\+|a viac|a vice|or more)$/;
const FEWER_THAN = /^(?:<=?|≤|do|menej ako|mene nez|less than) ?(\d.*)$/;
const RANGE = /^(\d+) ?(?:-|–|az|to) ?\d+$/;

const plain = (text: string): string =>
  fold(text)
    .replace(/[\s_]+/g, ' ')
    .trim();

type StockRules = Pick<FeedRules, 'inStock' | 'words' | 'map'>;

function readFigure(text: string, count: (text: string) => number, unit?: SaleUnit): number {
  const figure = text.replace(LEADING_WORD, '').replace(UNIT, '');
  const [, above] = MORE_THAN.exec(figure) ?? [];
  if (above) return count(above) + (unit && unit !== 'ks' ? 0 : 1);
  const [, below] = FEWER_THAN.exec(figure) ?? [];
  if (below) return count(below) > 1 ? 1 : 0;
  const [, before, after] = AT_LEAST.exec(figure) ?? RANGE.exec(figure) ?? [];
  return count(before ?? after ?? figure);
}

export function stockReader(
  { inStock, words, map }: StockRules,
  findings: Findings,
): (text: string, unit?: SaleUnit) => number {
  const own = new Map(words.map(([word, quantity]) => [plain(word), quantity]));
  return (written, unit) => {
    const text = plain(written);
    const quantity = own.get(text);
    if (quantity !== undefined) return quantity;
    // Heureka and Zboží give the days until dispatch, or the date.
    if (map.stock === 'DELIVERY_DATE' && /^-?\d/.test(text)) return text === '0' ? inStock : 0;
    if (IN_STOCK.test(text)) return inStock;
    if (SOLD_OUT.test(text)) return 0;
    if (LAST_PIECES.test(text)) return 1;
    try {
      return readFigure(text, stockOf(findings, unit), unit);
    } catch (error) {
      const isWord = error instanceof BadValue && error.message === 'number';
      throw isWord ? badText('stockWord', written) : error;
    }
  };
}
