import type { ReactElement } from 'react';
import { type Day, formatDate } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { LetterRow } from '../../../src/common/letters';
import type { Case, Pieces, Register } from '../../../src/shop/claims';
import type { Order } from '../../../src/shop/orders';
import type { WatchedRefund } from '../../../src/shop/payments';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { CheckboxField, ChoiceField, TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { CaseFacts, QuantityFields } from '../../claims/parts';
import { PageHead, Panel } from '../core';
import { CaseBadges } from './CaseList';

interface CasePageProps {
  register: Register;
  record: Case;
  order: Order;
  today: Day;
  facts: LetterRow[];
  outcome: LetterRow[];
  outcomes: readonly string[];
  pieces: Pieces[];
  asksIban: boolean;
  isHeld: boolean;
  /** All of the order's. */
  refunds: WatchedRefund[];
  state: FormState;
}

function DecisionForm({
  register,
  record,
  outcomes,
  pieces,
  asksIban,
  state,
}: CasePageProps): ReactElement {
  const { t, href } = useLocale();
  const options = outcomes.map((value) => ({ value, label: t(`claims.outcome.${value}`) }));
  return (
    <Form
      id="decision"
      className="decision"
      action={href(`/admin/${register}/${record.id}`)}
      state={state}
    >
      <ChoiceField name="outcome" label={t('claims.fact.outcome')} options={options} />
      {pieces.length > 0 && (
        <div className="stack decision-refund">
          <p className="muted">{t('admin-claims.refundHint')}</p>
          <QuantityFields pieces={pieces} />
          <CheckboxField name="restock" label={t('admin-claims.restock')} />
          <CheckboxField name="shipping" label={t('admin-claims.shipping')} />
          {asksIban && <TextField name="iban" label={t('claims.fact.iban')} />}
          <CheckboxField name="isSettled" label={t('admin-claims.settled')} />
        </div>
      )}
      <TextAreaField
        name="answer"
        label={t('claims.fact.answer')}
        hint={t('admin-claims.answerHint')}
      />
      <Button look="primary" icon="send">
        {t('admin-claims.decide')}
      </Button>
    </Form>
  );
}

function RefundState({ refund }: { refund: WatchedRefund }): ReactElement {
  const { t, money } = useLocale();
  const { gateway, settled_at: settledAt } = refund;
  const amount = money(refund.amount, refund.currency);
  if (settledAt !== null) {
    const day = formatDate(settledAt);
    return <Alert tone="success">{t('admin-claims.paidOut', { amount, day })}</Alert>;
  }
  if (gateway && !refund.isStuck)
    return <Alert>{t('admin-orders.refund.atGateway', { amount, gateway })}</Alert>;
  return <Alert tone="warning">{t('admin-claims.payOut', { amount })}</Alert>;
}

export function CasePage(props: CasePageProps): ReactElement {
  const { register, record, order, today, facts, outcome, state } = props;
  const { t, href } = useLocale();
  const isOpen = record.outcome === null;
  const delivered =
    order.delivered_at && t('admin-claims.delivered', { day: formatDate(order.delivered_at) });
  return (
    <>
      <PageHead
        title={t(`admin-claims.${register}.one`, { id: record.id })}
        back={`/admin/${register}`}
        badges={<CaseBadges record={record} today={today} />}
      >
        <LinkButton icon="package" href={href(`/admin/orders/${order.id}`)}>
          {t('orders.title', { number: order.number })}
        </LinkButton>
      </PageHead>
      {!isOpen && state.message && <Alert tone="danger">{state.message}</Alert>}
      {isOpen && register === 'withdrawals' && order.digital_consent && (
        <Alert tone="warning">{t('admin-claims.digital')}</Alert>
      )}
      {isOpen && register === 'withdrawals' && props.isHeld && (
        <Alert tone="warning">{t('admin-claims.held')}</Alert>
      )}
      <div className="case-panels">
        <Panel title={t('admin-claims.request')} hint={delivered || undefined}>
          <CaseFacts facts={facts} />
        </Panel>
        <Panel
          title={t('admin-claims.decision')}
          hint={t('admin-claims.due', { day: formatDate(record.deadline) })}
        >
          {isOpen ? <DecisionForm {...props} /> : <CaseFacts facts={outcome} />}
          {record.refund > 0 &&
            props.refunds.map((refund) => <RefundState key={refund.id} refund={refund} />)}
        </Panel>
      </div>
    </>
  );
}
