import type { ReactElement } from 'react';
import { statusKey } from '../../src/common/order-status';
import type { Order } from '../../src/shop/orders';
import { Badge } from '../../src/ui/Badge';
import { useLocale } from '../../src/ui/locale';
import type { Tone } from '../../src/ui/tone';

const TONES: Record<Order['state'], Tone> = {
  placed: 'info',
  completed: 'success',
  cancelled: 'danger',
};

export function StatusBadge({ order }: { order: Order }): ReactElement {
  return <Badge tone={TONES[order.state]}>{useLocale().t(statusKey(order))}</Badge>;
}
