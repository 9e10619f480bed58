import type { ReactElement } from 'react';
import WatchdogForm from '../../islands/watchdog/WatchdogForm.island';
import { withDecimalMark } from '../../src/common/decimals';
import { blankForm } from '../../src/common/forms';
import type { Offer } from '../../src/shop/catalog';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { useLocale } from '../../src/ui/locale';

export function WatchdogDialog({ offer, email }: { offer: Offer; email?: string }): ReactElement {
  const { t, language } = useLocale();
  const isSoldOut = offer.stock === 0;
  const available = offer.onHand === 0;
  const initial = blankForm({
    available,
    available_value: withDecimalMark(String(offer.sold.least), language),
    price: !available,
    email,
  });
  return (
    <div>
      <Button
        type="button"
        look={isSoldOut ? 'primary' : 'quiet'}
        size={isSoldOut ? undefined : 'small'}
        icon="bell"
        popoverTarget="strazca"
      >
        {t(isSoldOut ? 'watchdog.openSoldOut' : 'watchdog.open')}
      </Button>
      <Dialog id="strazca" title={t('watchdog.title')}>
        <WatchdogForm productId={offer.id} initial={initial} />
      </Dialog>
    </div>
  );
}
