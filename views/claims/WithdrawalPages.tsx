import type { ReactElement } from 'react';
import { IbanField } from '../../islands/claims/IbanField';
import { caseFormPath } from '../../src/common/after-sales';
import { type Day, formatDate } from '../../src/common/dates';
import type { FormState } from '../../src/common/forms';
import type { LetterRow } from '../../src/common/letters';
import { namesWithoutWithdrawal } from '../../src/common/options';
import type { Pieces } from '../../src/shop/claims';
import type { Order } from '../../src/shop/orders';
import { Alert } from '../../src/ui/Alert';
import { Button } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Form } from '../../src/ui/Form';
import { TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { BackToOrder, CaseFacts, QuantityFields } from './parts';

interface WithdrawalProps {
  order: Order;
  pieces: Pieces[];
  /** Coupons and gift cards that have been used. */
  spent: (Pieces & { isGiftCard?: boolean })[];
  state: FormState;
  lastDay: Day | null;
  isLate: boolean;
  asksIban: boolean;
}

function WithdrawalForm({
  order,
  pieces,
  state,
  lastDay,
  isLate,
  asksIban,
}: WithdrawalProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <p className="muted">{t('claims.withdrawal.firstStep', { number: order.number })}</p>
      {isLate && <Alert tone="warning">{t('claims.withdrawal.late')}</Alert>}
      {lastDay && !isLate && (
        <Alert>{t('claims.withdrawal.until', { day: formatDate(lastDay) })}</Alert>
      )}
      <Form
        id="withdrawal"
        className="card"
        action={href(caseFormPath('withdrawals', order))}
        state={state}
      >
        <h2>{t('claims.withdrawal.pieces')}</h2>
        <QuantityFields pieces={pieces} />
        <TextField name="name" label={t('claims.fact.name')} autoComplete="name" required />
        <TextField
          name="email"
          type="email"
          label={t('claims.fact.email')}
          autoComplete="email"
          required
        />
        {asksIban && <IbanField />}
        <TextAreaField
          name="note"
          label={t('claims.fact.reason')}
          hint={t('claims.withdrawal.reasonHint')}
        />
        <Button look="primary">{t('claims.withdrawal.next')}</Button>
      </Form>
    </>
  );
}

export function WithdrawalPage(props: WithdrawalProps): ReactElement {
  const { t } = useLocale();
  const names = props.order.state !== 'cancelled' && namesWithoutWithdrawal(props.order.lines);
  const nothing =
    props.order.state === 'cancelled' ? 'claims.cancelled' : 'claims.withdrawal.nothingLeft';
  return (
    <div className="container slim page stack">
      <h1>{t('claims.title.withdrawals')}</h1>
      {props.spent.map(({ id, name, isGiftCard }) => (
        <Alert key={id}>
          {t(isGiftCard ? 'claims.withdrawal.spentCard' : 'claims.withdrawal.spent', { name })}
        </Alert>
      ))}
      {names && <Alert>{t('options.excluded', { names })}</Alert>}
      {props.pieces.length > 0 && <WithdrawalForm {...props} />}
      {props.pieces.length === 0 && !names && (
        <EmptyState icon="package-check" title={t(nothing)} />
      )}
      <BackToOrder order={props.order} />
    </div>
  );
}

interface ConfirmProps {
  order: Order;
  facts: LetterRow[];
  values: Record<string, string | number>;
}

export function ConfirmWithdrawalPage({ order, facts, values }: ConfirmProps): ReactElement {
  const { t, href } = useLocale();
  const path = href(caseFormPath('withdrawals', order));
  return (
    <div className="container slim page stack">
      <h1>{t('claims.title.withdrawals')}</h1>
      <p className="muted">{t('claims.withdrawal.secondStep')}</p>
      <Form id="confirm" className="card" action={`${path}/potvrdenie`}>
        <strong>{t('claims.withdrawal.statement')}</strong>
        <CaseFacts facts={facts} />
        {Object.entries(values).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <Button look="primary">{t('claims.withdrawal.confirm')}</Button>
        <Button look="quiet" icon="pencil" formAction={`${path}/uprava`}>
          {t('claims.withdrawal.change')}
        </Button>
      </Form>
    </div>
  );
}
