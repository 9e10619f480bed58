import type { ReactElement } from 'react';
import type { BankLine } from '../../../src/shop/bank';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';

export const BANK_PATH = '/admin/bank';

export function LineBadge({ line: { state, reason } }: { line: BankLine }): ReactElement {
  const { t } = useLocale();
  if (state === 'waiting') {
    const tone = reason === 'reversal' ? 'danger' : 'warning';
    return <Badge tone={tone}>{t(`admin-bank.reason.${reason}`)}</Badge>;
  }
  const tone = ['set_aside', 'reversed'].includes(state) ? 'neutral' : 'success';
  return <Badge tone={tone}>{t(`admin-bank.state.${state}`)}</Badge>;
}

export function OrderLink({ id, number }: { id: number; number: number }): ReactElement {
  const { href } = useLocale();
  return <a href={href(`/admin/orders/${id}`)}>{number}</a>;
}
