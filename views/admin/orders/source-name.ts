import { GIFT_CARD_SOURCE } from '../../../src/common/gift-cards';
import type { Translate } from '../../../src/common/phrases';

/** Those that staff record by hand. */
export const TYPED_SOURCES = ['transfer', 'cash', 'terminal', 'cod', 'manual'];
const GATEWAYS = ['comgate', 'gopay', 'stripe', 'test'];
const NAMED_SOURCES = [...TYPED_SOURCES, ...GATEWAYS, 'bank', GIFT_CARD_SOURCE];

/** Where a payment came from. */
export function sourceName(t: Translate, source: string): string {
  return NAMED_SOURCES.includes(source) ? t(`admin-orders.source.${source}`) : source;
}
