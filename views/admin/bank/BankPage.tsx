import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { BankFeed, ListedLine } from '../../../src/shop/bank';
import { Alert } from '../../../src/ui/Alert';
import { FormButton, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, AdminList, type ListColumn, PageHead, Panel } from '../core';
import { BANK_PATH, LineBadge, OrderLink } from './parts';

export interface UploadResult {
  isRefused: boolean;
  notes: string[];
}

interface BankPageProps {
  query: ListQuery;
  list: Paged<ListedLine>;
  waiting: number;
  feeds: BankFeed[];
  refused?: FormState;
  result?: UploadResult;
}

function Result({ isRefused, notes }: UploadResult): ReactElement {
  const { t } = useLocale();
  return (
    <Alert tone={isRefused ? 'danger' : 'success'}>
      <strong>{t(isRefused ? 'admin-bank.upload.refused' : 'admin-bank.upload.done')}</strong>
      {notes.map((note) => (
        <p key={note} className="bank-text">
          {note}
        </p>
      ))}
    </Alert>
  );
}

function UploadPanel({ refused }: { refused?: FormState }): ReactElement {
  const { t, href } = useLocale();
  const currencies = [
    { value: '', label: t('admin-bank.upload.asInFile') },
    ...['EUR', 'CZK'].map((value) => ({ value, label: value })),
  ];
  return (
    <Panel title={t('admin-bank.upload.title')} hint={t('admin-bank.upload.hint')}>
      <Form id="upload" action={href(BANK_PATH)} encType="multipart/form-data" state={refused}>
        <div className="row">
          <TextField name="file" type="file" label={t('admin-bank.upload.file')} />
          <SelectField
            name="currency"
            label={t('admin-bank.upload.currency')}
            options={currencies}
          />
        </div>
        <FormButton look="primary" icon="upload">
          {t('admin-bank.upload.send')}
        </FormButton>
      </Form>
    </Panel>
  );
}

function FioPanel({ feeds }: { feeds: BankFeed[] }): ReactElement {
  const { t, href } = useLocale();
  return (
    <Panel title={t('admin-bank.fio.title')} hint={t('admin-bank.fio.hint')}>
      {feeds.map(({ setting, read_at: readAt, trouble }) => (
        <div key={setting} className="stack tight">
          <p>
            <strong>
              {t(setting === 'fio.token' ? 'admin-bank.fio.main' : 'admin-bank.fio.crowns')}
            </strong>{' '}
            {readAt
              ? t('admin-bank.fio.readAt', { time: formatDateTime(readAt) })
              : t('admin-bank.fio.unread')}
          </p>
          {trouble && <Alert tone="warning">{t(`admin-bank.fio.trouble.${trouble}`)}</Alert>}
        </div>
      ))}
      <div className="row">
        {feeds.length > 0 && (
          <ActionButton action={`${BANK_PATH}/fio`} icon="refresh-cw">
            {t('admin-bank.fio.now')}
          </ActionButton>
        )}
        <LinkButton icon="settings" href={href('/admin/settings/bank')}>
          {t('admin-bank.fio.settings')}
        </LinkButton>
      </div>
    </Panel>
  );
}

function useColumns(): ListColumn<ListedLine>[] {
  const { t, href, money } = useLocale();
  return [
    { title: t('admin-bank.line.day'), sort: 'day', cell: (line) => formatDate(line.day) },
    {
      title: t('admin-bank.line.payer'),
      cell: (line) => (
        <span className="bank-text">
          <a href={href(`${BANK_PATH}/${line.id}`)}>
            {line.payer || line.payer_account || t('admin-bank.line.noPayer')}
          </a>
          <small className="muted">{line.message}</small>
        </span>
      ),
    },
    {
      title: t('admin-bank.line.symbol'),
      cell: ({ order_id: id, order_number: number, symbol }) =>
        id && String(number) === symbol ? (
          <OrderLink id={id} number={Number(symbol)} />
        ) : (
          symbol || '–'
        ),
    },
    { title: t('admin-bank.line.state'), cell: (line) => <LineBadge line={line} /> },
    {
      title: t('admin-bank.line.amount'),
      sort: 'amount',
      isNumeric: true,
      cell: (line) => money(line.amount, line.currency),
    },
  ];
}

export function BankPage(props: BankPageProps): ReactElement {
  const { t } = useLocale();
  const { query, list, waiting, feeds, refused, result } = props;
  const title = t('admin.nav.bank');
  const options = [
    { value: '', label: t('admin-bank.tab.waiting'), count: waiting },
    ...['paired', 'aside', 'all'].map((value) => ({ value, label: t(`admin-bank.tab.${value}`) })),
  ];
  const empty = query.filters.show ? 'admin-bank.list.empty' : 'admin-bank.list.noneWaiting';
  return (
    <>
      <PageHead title={title} />
      {result && <Result {...result} />}
      <div className="bank-sources">
        <UploadPanel refused={refused} />
        <FioPanel feeds={feeds} />
      </div>
      <AdminList
        path={BANK_PATH}
        caption={title}
        query={query}
        list={list}
        columns={useColumns()}
        searchHint={t('admin-bank.list.search')}
        tabs={{ name: 'show', label: t('admin-bank.line.state'), options }}
        empty={{ icon: 'landmark', title: t(empty) }}
      />
    </>
  );
}
