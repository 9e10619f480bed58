import { isLanguage, localPath, splitLanguage } from '../../src/common/markets';
import { withQuery } from '../../src/common/paths';

/** The footer stays while a list changes, so its language and country links must follow. */
export function pointMarketLinksAt(address: string): void {
  const { url } = splitLanguage(address);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.footer-markets a')) {
    link.href = isLanguage(link.lang)
      ? localPath(link.lang, url)
      : withQuery(link.pathname, { r: address });
  }
}
