import { type Language, marketOf } from './markets';

/** Names the currency that the address's price filter is in, where that is not the page's own. */
export const FILTER_CURRENCY = 'mena';

const PRICE_FILTER = /^[^?]*[/;]price(:|%3A)/i;

/** The address of a page, for a link from one language to another. The list converts the prices. */
export function withFilterCurrency(url: string, from: Language, to: Language): string {
  const { currency } = marketOf(from);
  if (currency === marketOf(to).currency || !PRICE_FILTER.test(url)) return url;
  return `${url}${url.includes('?') ? '&' : '?'}${FILTER_CURRENCY}=${currency}`;
}
