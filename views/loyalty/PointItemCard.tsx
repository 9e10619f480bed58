import type { ReactElement } from 'react';
import type { OfferedItem } from '../../src/shop/loyalty';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { ClaimButton } from './ClaimButton';
import { RewardCard } from './RewardCard';

const ICONS = {
  guide: 'book-open',
  attachment: 'file-text',
  voucher: 'ticket',
  points: 'coins',
} as const;

/** A list item, for a signed-in customer. */
export function PointItemCard(props: { item: OfferedItem; balance: number }): ReactElement {
  const { t, money } = useLocale();
  const { item, balance } = props;
  const missing = item.price > 0 && !item.isTaken ? item.price - balance : 0;
  const notes = [
    t(`loyalty.items.kind.${item.kind}`, { count: item.points }),
    item.minimum ? t('loyalty.coupons.minimum', { amount: money(item.minimum) }) : null,
    missing > 0 && t('loyalty.items.missing', { count: missing }),
  ];
  return (
    <RewardCard
      title={item.name}
      picture={item.picture}
      icon={ICONS[item.kind]}
      notes={notes}
      isSpent={item.isTaken}
    >
      {item.isTaken ? (
        <Button type="button" icon="check" disabled>
          {t('loyalty.items.taken')}
        </Button>
      ) : (
        <ClaimButton item={item} look={missing > 0 ? 'secondary' : 'primary'} />
      )}
    </RewardCard>
  );
}
