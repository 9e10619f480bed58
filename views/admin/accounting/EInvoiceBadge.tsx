import type { ReactElement } from 'react';
import { type EInvoiceState, eInvoicePath } from '../../../src/common/e-invoices';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';

export const STATE_TONES: Record<EInvoiceState, Tone> = {
  waiting: 'info',
  no_provider: 'warning',
  no_tax_number: 'warning',
  earlier: 'warning',
  unsure: 'danger',
  refused: 'danger',
  sent: 'success',
  by_hand: 'success',
  not_needed: 'neutral',
};

export function EInvoiceBadge({ state }: { state: EInvoiceState }): ReactElement {
  const { t } = useLocale();
  return <Badge tone={STATE_TONES[state]}>{t(`admin-accounting.electronic.state.${state}`)}</Badge>;
}

/** Nothing for a document that is not owed as an e-invoice. */
export function EInvoiceLink(props: { id: number; state?: EInvoiceState }): ReactElement | null {
  const { t, href } = useLocale();
  if (!props.state) return null;
  return (
    <span className="e-invoice-link">
      <a href={href(eInvoicePath(props.id))}>{t('admin-accounting.electronic.name')}</a>{' '}
      <EInvoiceBadge state={props.state} />
    </span>
  );
}
