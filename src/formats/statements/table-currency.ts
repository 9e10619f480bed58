/** Where a bank's table names its currency, when it has no column for it. */
import type { Currency } from '../../common/money';
import { fold } from '../../common/text';

const CURRENCY_MARK = /(eur|€|czk|kč)\)?$/i;

/** Alone, or after a number, a colon or a word that leads to it: `TOP` may also end a firm's name. */
const CLOSING_CODE =
  /(?:^|[\d:(/,-]\s*|(?:^|\s)(?:v|in|[Mm][eě]n[aeě]|účtu|[Cc]urrency)\s+)([A-Z]{3}|Kč|€)\)?$/;

export function closingMark(text: string): string | undefined {
  return CURRENCY_MARK.exec(text)?.[1];
}

/** The one currency that the rows above the header name, which may be a foreign one. */
export function currencyAbove(rows: string[][]): string | undefined {
  const known = Intl.supportedValuesOf('currency');
  const marks = rows.flat().map((cell) => CLOSING_CODE.exec(cell)?.[1] ?? '');
  const codes = marks.map((mark) => mark.replace('Kč', 'CZK').replace('€', 'EUR'));
  const [only, other] = new Set(codes.filter((code) => known.includes(code)));
  return other ? undefined : only;
}

/** Crowns under a Czech header, and under the English one of Česká spořitelna. */
export function usualCurrency(amountHeader: string): Currency {
  return /castka|objem|amount \(transaction\)/.test(fold(amountHeader)) ? 'CZK' : 'EUR';
}
