import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { BALANCE_PATH } from '../../src/common/gift-cards';
import type { Currency, Minor } from '../../src/common/money';
import type { CardState } from '../../src/shop/gift-cards';
import { Alert } from '../../src/ui/Alert';
import { Button } from '../../src/ui/Button';
import { Facts } from '../../src/ui/Facts';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

export interface ShownBalance {
  /** The ending of its code. */
  name: string;
  state: CardState;
  currency: Currency;
  amount: Minor;
  balance: Minor;
  /** In the page's currency, if that is another. */
  converted?: Minor;
}

function Balance({
  name,
  state,
  currency,
  amount,
  balance,
  converted,
}: ShownBalance): ReactElement {
  const { t, money } = useLocale();
  return (
    <section className="card stack" id="balance">
      <h2>
        {t('gift-cards.name')} {name}
      </h2>
      <Facts
        facts={[
          { label: t('gift-cards.balance.amount'), value: money(amount, currency) },
          { label: t('gift-cards.balance.left'), value: money(balance, currency), isTotal: true },
          converted !== undefined && {
            label: t('gift-cards.balance.converted'),
            value: money(converted),
          },
        ]}
      />
      {state !== 'active' && <Alert tone="warning">{t(`gift-cards.fault.${state}`)}</Alert>}
    </section>
  );
}

export function BalancePage(props: { state?: FormState; card?: ShownBalance }): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="container slim page stack">
      <h1>{t('gift-cards.balance.title')}</h1>
      {props.card && <Balance {...props.card} />}
      <Form id="card" className="card" action={href(BALANCE_PATH)} state={props.state}>
        <TextField
          name="code"
          label={t('gift-cards.code')}
          hint={t('gift-cards.balance.hint')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
        />
        <Button look="primary">{t('gift-cards.balance.submit')}</Button>
      </Form>
      <p className="muted">{t('gift-cards.terms')}</p>
    </div>
  );
}
