import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { BankLine, PayoutItem, PayoutPlan } from '../../../src/shop/bank';
import { Badge } from '../../../src/ui/Badge';
import { FormButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { Form } from '../../../src/ui/Form';
import { type Column, Table } from '../../../src/ui/Table';
import { CheckboxField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { BANK_PATH, OrderLink } from './parts';

interface PayoutPreviewProps {
  line: BankLine;
  plan: PayoutPlan;
  /** What the confirmation posts. */
  list: string;
  refused?: FormState;
}

function Verdict({ order, amount, fault, isRecorded }: PayoutItem): ReactElement {
  const { t, money } = useLocale();
  if (fault || !order) return <Badge tone="danger">{t(`admin-bank.payout.fault.${fault}`)}</Badge>;
  if (isRecorded) return <Badge>{t('admin-bank.state.by_hand')}</Badge>;
  if (amount === order.due) return <Badge tone="success">{t('admin-bank.payout.fits')}</Badge>;
  const due = money(order.due, order.currency);
  return <Badge tone="warning">{t('admin-bank.payout.differs', { due })}</Badge>;
}

function Confirmation({ line, plan, list, refused }: PayoutPreviewProps): ReactElement {
  const { t, href, money } = useLocale();
  const difference = line.amount - plan.total;
  const facts = [
    { label: t('admin-bank.payout.inBank'), value: money(line.amount, line.currency) },
    { label: t('admin-bank.payout.listed'), value: money(plan.total, line.currency) },
    {
      label: t('admin-bank.payout.difference'),
      value: money(difference, line.currency),
      isTotal: true,
    },
  ];
  return (
    <Panel title={t('admin-bank.payout.sums')}>
      <Facts facts={facts} />
      {list && (
        <Form id="settle" action={href(`${BANK_PATH}/${line.id}/payout/settle`)} state={refused}>
          <input type="hidden" name="list" value={list} />
          {difference !== 0 && (
            <CheckboxField name="difference" label={t('admin-bank.payout.accept')} />
          )}
          <FormButton look="primary" icon="check">
            {t('admin-bank.payout.settle')}
          </FormButton>
        </Form>
      )}
    </Panel>
  );
}

export function PayoutPreview(props: PayoutPreviewProps): ReactElement {
  const { t, money } = useLocale();
  const { line, plan } = props;
  const title = t('admin-bank.line.orders');
  const columns: Column<PayoutItem>[] = [
    {
      title: t('admin-bank.order.number'),
      cell: ({ order, label }) => (
        <span className="bank-text">
          {order ? <OrderLink {...order} /> : label} {order?.buyer}
        </span>
      ),
    },
    { title: t('admin-bank.line.state'), cell: (item) => <Verdict {...item} /> },
    {
      title: t('admin-bank.line.amount'),
      isNumeric: true,
      cell: ({ amount }) => money(amount, line.currency),
    },
  ];
  return (
    <>
      <PageHead title={t('admin-bank.payout.title')} back={`${BANK_PATH}/${line.id}/payout`} />
      <div className="split">
        <Panel title={title}>
          <Table caption={title} columns={columns} rows={plan.items} />
        </Panel>
        <Confirmation {...props} />
      </div>
    </>
  );
}
