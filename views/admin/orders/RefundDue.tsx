import type { ReactElement } from 'react';
import { formatIban } from '../../../src/common/iban';
import type { KnownAccount, WatchedRefund } from '../../../src/shop/payments';
import { Alert } from '../../../src/ui/Alert';
import { Button } from '../../../src/ui/Button';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, ConfirmedSubmit } from '../core';
import { OrderForm } from './order-form';
import type { StandingOrder } from './parts';
import { sourceName } from './source-name';

interface RefundDueProps {
  order: StandingOrder;
  refund: WatchedRefund;
  known?: KnownAccount;
}

function ThroughGateway({ order, refund }: RefundDueProps): ReactElement {
  const { t, money } = useLocale();
  const values = {
    gateway: sourceName(t, refund.gateway ?? ''),
    amount: money(refund.amount, refund.currency),
  };
  return (
    <div className="stack tight">
      <Alert tone={refund.isStuck ? 'warning' : 'info'}>
        {t(`admin-orders.refund.${refund.isStuck ? 'stuck' : 'atGateway'}`, values)}
      </Alert>
      <div className="row">
        <ActionButton
          size="small"
          action={`/admin/orders/${order.id}/refunds/${refund.id}/settle`}
          confirm={t('admin-orders.refund.byGateway', values)}
        >
          {t('admin-orders.action.settle')}
        </ActionButton>
      </div>
    </div>
  );
}

function accountHint(iban: string, known?: KnownAccount): string | undefined {
  if (!iban) return 'admin-orders.refund.noAccount';
  const isPayers = known?.isPayers && known.iban === iban;
  return isPayers ? 'admin-orders.refund.payersAccount' : undefined;
}

function ByHand({ order, refund, known }: RefundDueProps): ReactElement {
  const { t, href, money } = useLocale();
  const amount = money(refund.amount, refund.currency);
  const iban = refund.iban || (known?.iban ?? '');
  const hint = accountHint(iban, known);
  const name = `refunds/${refund.id}`;
  return (
    <div className="stack tight">
      <Alert tone="warning">
        <strong>{t('admin-orders.refund.owed', { amount })}</strong>{' '}
        {order.awaitsCollection && t('order-life.notCollected')}
        {!order.awaitsCollection && order.withCarrier > 0 && t('admin-orders.refund.beforeCarrier')}
      </Alert>
      <OrderForm
        name={`${name}/settle`}
        alsoAt={`${name}/iban`}
        values={{ iban: formatIban(iban) }}
      >
        <TextField
          name="iban"
          label={t('claims.fact.iban')}
          hint={hint && t(hint)}
          autoComplete="off"
        />
        {!iban && <CheckboxField name="inCash" label={t('admin-orders.refund.inCash')} />}
        <div className="row">
          <Button formAction={href(`/admin/orders/${order.id}/${name}/iban`)}>
            {t('admin-orders.refund.saveAccount')}
          </Button>
          {!order.awaitsCollection && (
            <ConfirmedSubmit icon="check" confirm={t('admin-orders.refund.confirm', { amount })}>
              {t('admin-orders.action.settle')}
            </ConfirmedSubmit>
          )}
        </div>
      </OrderForm>
    </div>
  );
}

export function RefundDue(props: RefundDueProps): ReactElement {
  return props.refund.gateway ? <ThroughGateway {...props} /> : <ByHand {...props} />;
}
