import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { Parcel } from '../../../src/shop/dispatch';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import { HoldBadge } from './HoldAlert';

/** What the carrier last said, or how far the shop has got. */
export function ParcelStatus({ parcel }: { parcel: Parcel }): ReactElement {
  const { t } = useLocale();
  const { order, lastState, hasLabel } = parcel;
  if (order.state === 'cancelled') return <Badge>{t('admin-dispatch.stage.cancelled')}</Badge>;
  if (parcel.holds.length > 0) return <HoldBadge />;
  if (lastState && order.fulfilment === 'sent') {
    return (
      <span title={`${formatDateTime(lastState.checked_at)} ${lastState.text}`}>
        <Badge tone={parcel.problem ? 'warning' : 'info'}>
          {t(`dispatch.state.${lastState.state}`)}
        </Badge>
      </span>
    );
  }
  if (order.sent_at === null && !parcel.mayLeave) {
    return <Badge tone="warning">{t('admin-dispatch.stage.unpaid')}</Badge>;
  }
  if (parcel.awaited.length > 0) {
    return <Badge tone="warning">{t('admin-dispatch.awaited.title')}</Badge>;
  }
  if (order.sent_at === null && hasLabel) {
    return <Badge tone="success">{t('admin-dispatch.stage.labelled')}</Badge>;
  }
  return <Badge>{t(`admin-dispatch.stage.${order.fulfilment}`)}</Badge>;
}
