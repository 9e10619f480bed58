import type { Translate } from './phrases';

/** The source of an imported review whose file names none. */
export const OLD_SHOP = 'old-shop';

export function describeSource(t: Translate, source: string): string {
  return source === OLD_SHOP ? t('reviews.fromOldShop') : t('reviews.source', { name: source });
}
