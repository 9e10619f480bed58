import type { ReactElement } from 'react';
import SignUpForm from '../../islands/sign-in/SignUpForm.island';
import { blankForm } from '../../src/common/forms';
import type { OrderRow } from '../../src/shop/orders';
import { useLocale } from '../../src/ui/locale';

interface AccountOfferProps {
  order: Pick<OrderRow, 'account_id' | 'email' | 'phone'>;
}

/** For a guest's order. It is folded, so its script loads only for someone who opens it. */
export function AccountOffer({ order }: AccountOfferProps): ReactElement | null {
  const { t } = useLocale();
  if (order.account_id !== null) return null;
  const state = blankForm({ username: order.email, phone: order.phone });
  return (
    <section className="card stack">
      <h2>{t('sign-in.offer.title')}</h2>
      <p className="muted">{t('sign-in.offer.text')}</p>
      <details className="account-offer">
        <summary className="button secondary">{t('sign-in.offer.open')}</summary>
        <SignUpForm state={state} intent={{}} />
      </details>
    </section>
  );
}
