import type { ReactElement, ReactNode } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import { formatQuantity } from '../../../src/common/measures';
import { nameWithOptions } from '../../../src/common/options';
import type { OrderLine } from '../../../src/shop/orders';
import type { Payment } from '../../../src/shop/payments';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { DecimalField } from '../../../src/ui/DecimalField';
import { Form } from '../../../src/ui/Form';
import { CheckboxField, ChoiceField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { KeptField, PageHead, Panel } from '../core';
import { Balance } from './MoneyPanel';
import { type StandingOrder, IbanField, QuantityEntry } from './parts';
import { sourceName } from './source-name';

export interface ChangeProps {
  order: StandingOrder;
  state: FormState;
  preview?: { after: StandingOrder; seen: string };
}

/** A change is confirmed only once its resulting balance has been shown. */
export function ChangeForm(
  props: ChangeProps & { name: string; summary?: ReactNode; children: ReactNode },
): ReactElement {
  const { t, href } = useLocale();
  const { order, state, preview, name } = props;
  const back = `/admin/orders/${order.id}`;
  const action = href(`${back}/${name}`);
  return (
    <>
      <PageHead
        title={t(`admin-orders.action.${name}`)}
        back={back}
        badges={<Badge>{order.number}</Badge>}
      />
      <Form id={name} action={`${action}#preview`} state={state}>
        <div className="split">
          <div className="stack">{props.children}</div>
          <div id="preview" className="stack">
            {props.summary}
            <Panel title={t(preview ? 'admin-orders.preview.after' : 'admin-orders.preview.now')}>
              <Balance order={preview?.after ?? order} />
              {preview?.after.state === 'cancelled' && (
                <Alert tone="warning">{t('admin-orders.preview.cancels')}</Alert>
              )}
              <Button look={preview ? 'secondary' : 'primary'}>
                {t('admin-orders.preview.show')}
              </Button>
              {preview && (
                <>
                  <input type="hidden" name="seen" value={preview.seen} />
                  <Button look="primary" formAction={`${action}/confirm`}>
                    {t('admin-orders.preview.confirm')}
                  </Button>
                </>
              )}
            </Panel>
          </div>
        </div>
      </Form>
    </>
  );
}

export function RefundPage(props: ChangeProps & { lines: OrderLine[] }): ReactElement {
  const { t, money, language } = useLocale();
  const { order } = props;
  return (
    <ChangeForm {...props} name="refund">
      <Panel title={t('admin-orders.items')} hint={t('admin-orders.refund.hint')}>
        <KeptField name="key" />
        <ul className="bare-list entries">
          {props.lines.map(({ id, name, options, quantity, sold_by, unit_price }) => (
            <QuantityEntry
              key={id}
              id={id}
              name={nameWithOptions({ name, options })}
              note={`${formatQuantity({ quantity, sold_by }, language)} × ${money(unit_price, order.currency)}`}
            />
          ))}
        </ul>
        {order.shipping > 0 && (
          <CheckboxField name="shipping" label={t('admin-orders.refund.shipping')} />
        )}
        <CheckboxField name="restock" label={t('admin-orders.refund.restock')} />
        <div className="fields">
          <TextField name="note" label={t('admin-orders.field.reason')} />
          <IbanField />
        </div>
      </Panel>
    </ChangeForm>
  );
}

export function ReversalPage(props: ChangeProps & { receipts: Payment[] }): ReactElement {
  const { t, money } = useLocale();
  const options = props.receipts.map(({ id, source, amount, currency, created_at }) => ({
    value: id,
    label: `${money(amount, currency)} · ${sourceName(t, source)}`,
    note: formatDateTime(created_at),
  }));
  return (
    <ChangeForm {...props} name="reverse">
      <Panel title={t('admin-orders.payments')} hint={t('admin-orders.reversal.hint')}>
        <ChoiceField name="payment" label={t('admin-orders.reversal.which')} options={options} />
        <DecimalField
          name="amount"
          label={t('admin-orders.reversal.amount', { currency: props.order.currency })}
          hint={t('admin-orders.reversal.amountHint')}
        />
        <TextField name="note" label={t('admin-orders.field.reason')} />
      </Panel>
    </ChangeForm>
  );
}
