import { DEFAULT_LANGUAGE, type Language, localPath, splitLanguage } from './markets';
import { ownPath } from './urls';

/** A link that the owner typed. A path gets the language's prefix, unless it has one already. */
export function localLink(language: Language, link: string): string {
  const isBare = ownPath(link) && splitLanguage(link).language === DEFAULT_LANGUAGE;
  return isBare ? localPath(language, link) : link;
}
