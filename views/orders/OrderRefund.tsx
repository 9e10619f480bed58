import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { trackerPath } from '../../src/common/paths';
import type { Order } from '../../src/shop/orders';
import { FormButton } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

/** Money that the shop is to send back through a bank. */
export interface OwedRefund {
  amount: number;
  /** The last characters of its account. Empty while the shop knows none. */
  accountEnd: string;
  form?: FormState;
}

export function OrderRefund({ order, refund }: { order: Order; refund: OwedRefund }): ReactElement {
  const { t, href, money } = useLocale();
  return (
    <section className="card stack" id="refund">
      <h2>{t('orders.refund.title', { amount: money(refund.amount, order.currency) })}</h2>
      {refund.accountEnd ? (
        <p className="muted">{t('orders.refund.toAccount', { end: refund.accountEnd })}</p>
      ) : (
        <Form
          id="refund-account"
          action={href(`${trackerPath(order.reference)}/ucet`)}
          state={refund.form}
        >
          <TextField
            name="iban"
            label={t('claims.fact.iban')}
            hint={t('orders.refund.ask')}
            autoComplete="off"
          />
          <FormButton look="primary">{t('orders.refund.send')}</FormButton>
        </Form>
      )}
    </section>
  );
}
