import type { ReactNode } from 'react';
import type { Quote } from '../../src/shop/cart';
import { Alert } from '../../src/ui/Alert';
import { useLocale } from '../../src/ui/locale';
import { DealCategories } from '../catalog/DealNote';

export function DealHints({ quote }: { quote: Quote }): ReactNode {
  const { t } = useLocale();
  return quote.priced.openThrees.map(({ line: { name, offer, dealId }, missing }) => (
    <Alert key={dealId}>
      <strong>{t('catalog.deal.badge')}:</strong> {t('cart.dealHint', { count: missing, name })}
      {offer?.deal && <DealCategories deal={offer.deal} />}
    </Alert>
  ));
}
