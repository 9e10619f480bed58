import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import type { Minor } from '../../src/common/money';
import { trackerPath } from '../../src/common/paths';
import type { Transfer } from '../../src/shop/documents';
import type { OrderRow } from '../../src/shop/orders';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { Facts } from '../../src/ui/Facts';
import { Form } from '../../src/ui/Form';
import { Icon } from '../../src/ui/Icon';
import type { IconName } from '../../src/ui/icon-names';
import { useLocale } from '../../src/ui/locale';
import { TransferDetails } from '../orders/TransferDetails';

export interface GatewayEntry {
  key: string;
  name: string;
  note: string;
  icon: IconName;
}

interface PaymentPageProps {
  order: OrderRow;
  due: Minor;
  gateways: GatewayEntry[];
  action: string;
  transfer: Transfer | undefined;
  hasFailed: boolean;
  state?: FormState;
}

/** The styles show one of the two buttons, so choosing a gateway needs no script. */
function GatewayForm({ order, due, gateways, action, state }: PaymentPageProps): ReactElement {
  const { t, money } = useLocale();
  const asked = gateways.length === 1 ? gateways[0]?.key : state?.values.gateway;
  const label = t('payments.pay', { amount: money(due, order.currency) });
  return (
    <Form id="payment" className="card gateways" action={action} state={state}>
      <fieldset id="payment-gateway" className="field choices">
        <legend>
          <h2>{t('payments.online')}</h2>
        </legend>
        {gateways.map(({ key, name, note, icon }) => (
          <label key={key} className="choice">
            <input type="radio" name="gateway" value={key} defaultChecked={key === asked} />
            <span>
              <strong>{name}</strong>
              <small className="muted">{note}</small>
            </span>
            <Icon name={icon} />
          </label>
        ))}
      </fieldset>
      {gateways.length > 1 && (
        <div className="stack until-chosen">
          <Alert tone="warning">{t('payments.prompt')}</Alert>
          <Button look="primary" size="large" icon="lock" disabled>
            {label}
          </Button>
        </div>
      )}
      <div className="stack once-chosen">
        <Button look="primary" size="large" icon="lock">
          {label}
        </Button>
      </div>
    </Form>
  );
}

export function PaymentPage(props: PaymentPageProps): ReactElement {
  const { order, due, gateways, transfer, hasFailed, state } = props;
  const { t, href, money } = useLocale();
  const shown = (amount: Minor): string => money(amount, order.currency);
  return (
    <div className="container slim page stack">
      <h1>{t('payments.title', { number: order.number })}</h1>
      {hasFailed && !state && <Alert tone="danger">{t('payments.failed')}</Alert>}
      <Facts
        facts={[
          order.paid > 0 && { label: t('orders.totals.total'), value: shown(order.total) },
          order.paid > 0 && { label: t('orders.totals.paid'), value: shown(order.paid) },
          { label: t('orders.transfer.amount'), value: shown(due), isTotal: true },
        ]}
      />
      {gateways.length > 0 && <GatewayForm {...props} />}
      {gateways.length > 0 && transfer && <p className="muted">{t('payments.orTransfer')}</p>}
      {transfer && <TransferDetails transfer={transfer} />}
      {gateways.length === 0 && !transfer && <Alert tone="warning">{t('payments.none')}</Alert>}
      <LinkButton look="quiet" icon="arrow-left" href={href(trackerPath(order.reference))}>
        {t('payments.backToOrder')}
      </LinkButton>
    </div>
  );
}
