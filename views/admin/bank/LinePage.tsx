import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { BankLine, LineReceipt, Suggestion } from '../../../src/shop/bank';
import { Alert } from '../../../src/ui/Alert';
import { Button, FormButton, LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { Form } from '../../../src/ui/Form';
import { type Column, Table } from '../../../src/ui/Table';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { BANK_PATH, LineBadge, OrderLink } from './parts';

interface LinePageProps {
  line: BankLine;
  suggestions: Suggestion[];
  receipts: LineReceipt[];
  refused?: FormState;
}

function LineFacts({ line }: { line: BankLine }): ReactElement {
  const { t, money } = useLocale();
  const texts = {
    day: formatDate(line.day),
    symbol: line.symbol,
    payer: line.payer,
    account: line.payer_account,
    message: line.message,
    reference: line.reference,
    note: line.note,
  };
  const facts = Object.entries(texts)
    .filter(([, text]) => text)
    .map(([name, text]) => ({
      label: t(`admin-bank.line.${name}`),
      value: <span className="bank-text">{text}</span>,
    }));
  const amount = { label: t('admin-bank.line.amount'), value: money(line.amount, line.currency) };
  return (
    <Panel title={t('admin-bank.line.facts')}>
      <Facts facts={[...facts, { ...amount, isTotal: true }]} />
    </Panel>
  );
}

function AssignPanel({ line, suggestions, refused }: LinePageProps): ReactElement {
  const { t, href, money } = useLocale();
  const action = `${BANK_PATH}/${line.id}/assign`;
  const columns: Column<Suggestion>[] = [
    {
      title: t('admin-bank.order.number'),
      cell: (order) => (
        <span className="bank-text">
          <OrderLink {...order} /> {order.buyer}
          <small className="muted">
            {order.clues.map((clue) => t(`admin-bank.clue.${clue}`)).join(' · ')}
          </small>
        </span>
      ),
    },
    {
      title: t('admin-bank.order.due'),
      isNumeric: true,
      cell: (order) => money(order.due, order.currency),
    },
    {
      title: t('admin-bank.assign.choice'),
      cell: ({ number }) => (
        <ActionButton
          action={action}
          fields={{ number }}
          size="small"
          confirm={t('admin-bank.assign.confirm', { number: String(number) })}
        >
          {t('admin-bank.assign.button')}
        </ActionButton>
      ),
    },
  ];
  return (
    <Panel title={t('admin-bank.assign.title')} hint={t('admin-bank.assign.hint')}>
      {suggestions.length > 0 && (
        <Table caption={t('admin-bank.assign.suggestions')} columns={columns} rows={suggestions} />
      )}
      <Form
        id="assign"
        action={href(action)}
        state={refused?.action === action ? refused : undefined}
      >
        <TextField name="number" label={t('admin-bank.assign.number')} inputMode="numeric" />
        <div className="row">
          <Button look="primary" icon="link">
            {t('admin-bank.assign.button')}
          </Button>
          <LinkButton icon="truck" href={href(`${BANK_PATH}/${line.id}/payout`)}>
            {t('admin-bank.payout.open')}
          </LinkButton>
        </div>
      </Form>
    </Panel>
  );
}

function AsidePanel({ line, refused }: LinePageProps): ReactElement {
  const { t, href } = useLocale();
  const action = `${BANK_PATH}/${line.id}/aside`;
  return (
    <Panel title={t('admin-bank.aside.title')} hint={t('admin-bank.aside.hint')}>
      <Form
        id="aside"
        action={href(action)}
        state={refused?.action === action ? refused : undefined}
      >
        <TextField name="note" label={t('admin-bank.line.note')} />
        <FormButton icon="archive">{t('admin-bank.aside.button')}</FormButton>
      </Form>
    </Panel>
  );
}

function ReceiptsPanel({ line, receipts }: LinePageProps): ReactElement {
  const { t, money } = useLocale();
  const title = t('admin-bank.line.orders');
  const columns: Column<LineReceipt>[] = [
    {
      title: t('admin-bank.order.number'),
      cell: ({ orderId, number }) => <OrderLink id={orderId} number={number} />,
    },
    {
      title: t('admin-bank.line.amount'),
      isNumeric: true,
      cell: ({ amount }) => money(amount, line.currency),
    },
  ];
  return (
    <Panel title={title}>
      <Table caption={title} columns={columns} rows={receipts} />
    </Panel>
  );
}

export function LinePage(props: LinePageProps): ReactElement {
  const { t } = useLocale();
  const { line, receipts, refused } = props;
  const isWaiting = line.state === 'waiting';
  return (
    <>
      <PageHead
        title={t('admin-bank.line.title')}
        back={BANK_PATH}
        badges={<LineBadge line={line} />}
      >
        {line.state === 'set_aside' && (
          <ActionButton action={`${BANK_PATH}/${line.id}/reopen`} icon="rotate-ccw">
            {t('admin-bank.aside.reopen')}
          </ActionButton>
        )}
      </PageHead>
      {refused && !isWaiting && <Alert tone="danger">{refused.message}</Alert>}
      {isWaiting && (
        <Alert>
          {t(`admin-bank.advice.${line.reason}`)}{' '}
          {line.order_id && <OrderLink id={line.order_id} number={Number(line.symbol)} />}
        </Alert>
      )}
      <div className="bank-sources">
        <div className="stack">
          <LineFacts line={line} />
          {receipts.length > 0 && <ReceiptsPanel {...props} />}
        </div>
        {isWaiting && (
          <div className="stack">
            {line.amount > 0 && <AssignPanel {...props} />}
            <AsidePanel {...props} />
          </div>
        )}
      </div>
    </>
  );
}
