import type { ReactElement } from 'react';
import { type FormState, blankForm } from '../../../src/common/forms';
import type { Payment } from '../../../src/shop/payments';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { Form } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';
import { KeptField, PageHead, Panel } from '../core';
import { Ledger } from './MoneyPanel';
import type { StandingOrder } from './parts';

interface PaymentQuestionProps {
  order: StandingOrder;
  payments: Payment[];
  amount: number;
  state: FormState;
}

export function PaymentQuestion({
  order,
  payments,
  amount,
  state,
}: PaymentQuestionProps): ReactElement {
  const { t, href, money } = useLocale();
  const back = `/admin/orders/${order.id}`;
  const price = (value: number): string => money(value, order.currency);
  const difference = amount - order.due;
  return (
    <>
      <PageHead
        title={t('admin-orders.question.title', { amount: price(amount) })}
        back={back}
        badges={<Badge>{order.number}</Badge>}
      />
      <div className="split">
        <Form
          id="question"
          className="card"
          action={href(`${back}/pay`)}
          state={blankForm(state.values)}
        >
          <Alert tone="warning">{state.message}</Alert>
          <Facts
            facts={[
              { label: t('admin-orders.balance.due'), value: price(order.due) },
              { label: t('admin-orders.question.typed'), value: price(amount) },
              difference !== 0 && {
                label: t(`admin-orders.${difference > 0 ? 'balance.surplus' : 'question.missing'}`),
                value: price(Math.abs(difference)),
                isTotal: true,
              },
            ]}
          />
          <KeptField name="amount" />
          <KeptField name="source" />
          <KeptField name="key" />
          <input type="hidden" name="seen" value={payments.length} />
          <input type="hidden" name="confirmed" value="1" />
          <div className="row">
            <LinkButton look="primary" href={href(back)}>
              {t('admin-orders.question.no')}
            </LinkButton>
            <Button>{t('admin-orders.question.yes', { amount: price(amount) })}</Button>
          </div>
        </Form>
        {payments.length > 0 && (
          <Panel title={t('admin-orders.payments')}>
            <Ledger payments={payments} />
          </Panel>
        )}
      </div>
    </>
  );
}
