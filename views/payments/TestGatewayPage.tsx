import type { ReactElement } from 'react';
import type { DemoPayment } from '../../src/shop/gateways';
import { Alert } from '../../src/ui/Alert';
import { Button } from '../../src/ui/Button';
import { Facts } from '../../src/ui/Facts';
import { Form } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';

interface TestGatewayPageProps {
  payment: DemoPayment;
  action: string;
}

export function TestGatewayPage({ payment, action }: TestGatewayPageProps): ReactElement {
  const { t, money } = useLocale();
  const amount = money(payment.amount, payment.currency);
  return (
    <div className="container slim page stack">
      <h1>{t('payments.gateway.test')}</h1>
      <Alert>{t('payments.test.intro')}</Alert>
      <Facts facts={[{ label: payment.title, value: amount, isTotal: true }]} />
      <Form className="card" action={action}>
        <div className="stack">
          <Button look="primary" size="large" icon="check" name="outcome" value="paid">
            {t('payments.pay', { amount })}
          </Button>
          <Button icon="x" name="outcome" value="failed">
            {t('payments.test.fail')}
          </Button>
        </div>
      </Form>
    </div>
  );
}
