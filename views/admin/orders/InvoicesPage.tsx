import type { ReactElement } from 'react';
import { fullName } from '../../../src/common/addresses';
import { type Day, formatDate } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ListedInvoice, NumberSeries } from '../../../src/shop/invoices';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { DecimalField } from '../../../src/ui/DecimalField';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { DataLinks } from '../../orders/DataLinks';
import { MissingDetails } from '../accounting/MissingDetails';
import { AdminList, EditForm, type ListColumn, PageHead, Panel } from '../core';

const PATH = '/admin/invoices';

interface InvoicesProps {
  query: ListQuery;
  list: Paged<ListedInvoice>;
  months: string[];
  rateDays: Day[];
  missingDetails: string;
  refused?: FormState;
}

function useColumns(): ListColumn<ListedInvoice>[] {
  const { t, href, money } = useLocale();
  return [
    {
      title: t('admin-orders.column.number'),
      sort: 'number',
      cell: ({ number }) => <a href={href(`/moje/faktury/${number}`)}>{number}</a>,
    },
    { title: t('admin-orders.column.kind'), cell: ({ kind }) => t(`admin-orders.kind.${kind}`) },
    {
      title: t('admin-orders.column.date'),
      sort: 'date',
      cell: (row) => formatDate(row.issued_on),
    },
    {
      title: t('admin-orders.customer'),
      cell: ({ buyer }) => buyer.companyName || fullName(buyer),
    },
    {
      title: t('admin-orders.column.order'),
      cell: (row) => <a href={href(`/admin/orders/${row.order_id}`)}>{row.order_number}</a>,
    },
    {
      title: t('admin-orders.column.vat'),
      isNumeric: true,
      cell: (row) => money(row.vat, row.currency),
    },
    {
      title: t('admin-orders.column.total'),
      isNumeric: true,
      cell: (row) => money(row.total, row.currency),
    },
    {
      title: t('admin-accounting.asData'),
      cell: ({ number }) => <DataLinks number={number} path={`/moje/faktury/${number}`} />,
    },
  ];
}

function MissingRates({ rateDays, refused }: InvoicesProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <Panel title={t('admin-orders.rate.title')} hint={t('admin-orders.rate.hint')}>
      {rateDays.map((day) => (
        <Form
          key={day}
          id={`rate-${day}`}
          action={href(`${PATH}/rate`)}
          state={refused?.values.day === day ? refused : undefined}
        >
          <input type="hidden" name="day" value={day} />
          <div className="inline-form">
            <DecimalField
              name="rate"
              label={t('admin-orders.rate.label', { day: formatDate(day) })}
            />
            <Button look="primary">{t('ui.save')}</Button>
          </div>
        </Form>
      ))}
    </Panel>
  );
}

export function InvoicesPage(props: InvoicesProps): ReactElement {
  const { t, href } = useLocale();
  const kinds = ['invoice', 'credit_note'].map((value) => ({
    value,
    label: t(`admin-orders.kinds.${value}`),
  }));
  const months = props.months.map((value) => ({
    value,
    label: value.split('-').reverse().join('/'),
  }));
  return (
    <>
      <PageHead title={t('admin.nav.invoices')}>
        <LinkButton icon="settings" href={href(`${PATH}/series`)}>
          {t('admin-orders.series.title')}
        </LinkButton>
      </PageHead>
      <MissingDetails missing={props.missingDetails} />
      {props.rateDays.length > 0 && <MissingRates {...props} />}
      <AdminList
        path={PATH}
        caption={t('admin.nav.invoices')}
        query={props.query}
        list={props.list}
        columns={useColumns()}
        searchHint={t('admin-orders.invoiceHint')}
        tabs={{
          name: 'kind',
          label: t('admin-orders.column.kind'),
          options: [{ value: '', label: t('admin.list.all') }, ...kinds],
        }}
        selects={[
          {
            name: 'month',
            label: t('admin-orders.column.date'),
            options: [{ value: '', label: t('admin-orders.allMonths') }, ...months],
          },
        ]}
        empty={{ icon: 'receipt', title: t('admin-orders.noDocuments') }}
      />
    </>
  );
}

export function SeriesPage(props: { series: NumberSeries[]; state: FormState }): ReactElement {
  const { t } = useLocale();

  return (
    <div className="stack record">
      <PageHead title={t('admin-orders.series.title')} back={PATH} />
      <EditForm action={`${PATH}/series`} state={props.state}>
        {props.series.map(({ kind, keys, hasBegun, nextNumber }) => (
          <Panel
            key={kind}
            title={t(`admin-orders.kinds.${kind}`)}
            hint={t('admin-orders.series.next', { number: nextNumber })}
          >
            <div className="fields">
              <TextField
                name={keys.format}
                label={t('admin-orders.series.format')}
                hint={`${t('admin-orders.series.formatHint')} {YYYY}, {YY}, {NNNNNN}`}
              />
              <TextField
                name={keys.first}
                inputMode="numeric"
                readOnly={hasBegun}
                label={t('admin-orders.series.first')}
                hint={t(hasBegun ? 'admin-orders.series.begun' : 'admin-orders.series.firstHint')}
              />
            </div>
          </Panel>
        ))}
      </EditForm>
    </div>
  );
}
