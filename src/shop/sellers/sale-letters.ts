import type { LetterBlock } from '../../common/letters';
import { quantityPhrase } from '../../common/measure-phrases';
import { type SaleUnit, formatLine } from '../../common/measures';
import { type Minor, formatMoney } from '../../common/money';
import { say } from '../../common/phrases';
import { SELLER_PATHS } from '../../common/sellers';
import { mailAccount } from '../customers';
import type { Order } from '../orders';
import type { Shop } from '../shop';

/** A product of which the seller knew `before` pieces, and now has to know `quantity`. */
export interface SaleChange {
  name: string;
  isDownload: boolean;
  sold_by: SaleUnit;
  before: number;
  quantity: number;
  /** Above `quantity` while pieces wait for the buyer's payment. */
  ordered: number;
  /** What the seller earns for `quantity`, in EUR. */
  share: Minor;
}

type Occasion = 'sale' | 'changed' | 'cancelled' | 'unpaid';

function occasionOf(changes: SaleChange[]): Occasion {
  if (changes.every((change) => change.before === 0)) return 'sale';
  if (changes.some((change) => change.quantity > 0)) return 'changed';
  return changes.some((change) => change.ordered > 0) ? 'unpaid' : 'cancelled';
}

/** Once the parcel has left, there is nothing to bring or to hold back. */
function adviceOf(order: Order, changes: SaleChange[]): string[] {
  const goods = order.sent_at === null ? changes.filter((change) => !change.isDownload) : [];
  return [
    ...(goods.some((each) => each.quantity > each.before) ? ['sellers.supply.hint'] : []),
    ...(goods.some((each) => each.quantity < each.before) ? ['sellers.supply.stop'] : []),
  ];
}

/** Names the order by its number, and nothing of the buyer. */
export function mailSaleChanges(
  shop: Shop,
  accountId: number,
  order: Order,
  changes: SaleChange[],
): Promise<void> {
  const occasion = occasionOf(changes);
  return mailAccount(shop, accountId, SELLER_PATHS.sales, (t, language) => {
    const rows = changes.map(({ name, before, quantity, sold_by, share }) => ({
      label:
        before === 0 || before === quantity
          ? formatLine({ name, quantity, sold_by }, language)
          : say(
              t,
              quantityPhrase(
                'sellers.mail.instead',
                { unit: sold_by, language },
                { quantity, before },
                { name },
              ),
            ),
      value: formatMoney(share, 'EUR', language),
    }));
    const isEarning = changes.some((change) => change.quantity > 0);
    const blocks: LetterBlock[] = [{ kind: 'rows', rows }];
    if (isEarning) blocks.push({ kind: 'note', text: t('sellers.mail.share') });
    for (const key of adviceOf(order, changes)) blocks.push({ kind: 'paragraph', text: t(key) });
    return { heading: t(`sellers.mail.${occasion}`, { number: String(order.number) }), blocks };
  });
}
