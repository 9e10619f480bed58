import { isLanguage, localPath, splitLanguage } from '../../src/common/markets';
import { withQuery } from '../../src/common/urls';
import { withFilterCurrency } from '../../src/common/price-filter-address';

/** The footer stays while a list changes, so its language and country links must follow. */
export function pointMarketLinksAt(address: string): void {
  const { language, url } = splitLanguage(address);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.footer-markets a')) {
    link.href = isLanguage(link.lang)
      ? localPath(link.lang, withFilterCurrency(url, language, link.lang))
      : withQuery(link.pathname, { r: address });
  }
}
