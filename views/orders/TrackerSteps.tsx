import type { ReactElement } from 'react';
import { type Day, type Instant, formatDate, formatDateTime } from '../../src/common/dates';
import { trackerStep } from '../../src/common/order-status';
import type { Order } from '../../src/shop/orders';
import { Icon } from '../../src/ui/Icon';
import type { IconName } from '../../src/ui/icon-names';
import { useLocale } from '../../src/ui/locale';

export function TrackerSteps({ order }: { order: Order }): ReactElement {
  const { t } = useLocale();
  const active = trackerStep(order);
  const when = (happened: Instant | null, promised: Day | null): string => {
    if (happened) return formatDate(happened);
    return promised ? t('orders.steps.expected', { date: formatDate(promised) }) : '';
  };
  const steps: { name: string; icon: IconName; date: string }[] = [
    { name: 'received', icon: 'shopping-bag', date: formatDateTime(order.created_at) },
    { name: 'sent', icon: 'truck', date: when(order.sent_at, order.promised_send_day) },
    {
      name: 'delivered',
      icon: 'package-check',
      date: when(order.delivered_at, order.promised_delivery_day),
    },
  ];
  return (
    <ol className="card tracker-steps">
      {steps.map(({ name, icon, date }, index) => (
        <li
          key={name}
          className={index < active ? 'complete' : undefined}
          aria-current={index + 1 === active ? 'step' : undefined}
        >
          <span className="tracker-icon">
            <Icon name={icon} />
          </span>
          <strong>{t(`orders.steps.${name}`)}</strong>
          <small className="muted">{date}</small>
        </li>
      ))}
    </ol>
  );
}
