import type { ReactElement } from 'react';
import type { CardState } from '../../../src/shop/gift-cards';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';

export const CARDS = '/admin/gift-cards';

const TONES: Partial<Record<CardState, Tone>> = { active: 'success', blocked: 'danger' };

export function StateBadge({ state }: { state: CardState }): ReactElement {
  return <Badge tone={TONES[state]}>{useLocale().t(`admin-gift-cards.state.${state}`)}</Badge>;
}

interface OfOrder {
  order_id: number | null;
  order_number: number | null;
}

export function OrderLink({ order_id, order_number }: OfOrder): ReactElement {
  const { href } = useLocale();
  return order_id ? <a href={href(`/admin/orders/${order_id}`)}>{order_number}</a> : <>–</>;
}
