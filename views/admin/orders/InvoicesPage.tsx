import type { ReactElement } from 'react';
import { fullName } from '../../../src/common/addresses';
import { CREDIT_PATHS } from '../../../src/common/credit-paths';
import { type Day, formatDate } from '../../../src/common/dates';
import {
  type EInvoiceState,
  OPEN_STATES,
  STAFF_ENDINGS,
  isOpenState,
} from '../../../src/common/e-invoices';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ListedInvoice, NumberSeries } from '../../../src/shop/invoices';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { DecimalField } from '../../../src/ui/DecimalField';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { DataLinks } from '../../orders/DataLinks';
import { EInvoiceLink } from '../accounting/EInvoiceBadge';
import { MissingDetails } from '../accounting/MissingDetails';
import { AdminList, ConfirmedSubmit, EditForm, type ListColumn, PageHead, Panel } from '../core';
import type { AdminListProps } from '../core/AdminList';

const PATH = '/admin/invoices';

interface InvoicesProps {
  query: ListQuery;
  list: Paged<ListedInvoice>;
  eInvoices: Record<number, EInvoiceState>;
  months: string[];
  rateDays: Day[];
  missingDetails: string;
  refused?: FormState;
}

function useColumns({ eInvoices }: InvoicesProps): ListColumn<ListedInvoice>[] {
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
      cell: ({ id, number }) => (
        <div>
          <DataLinks number={number} path={`/moje/faktury/${number}`} />
          <EInvoiceLink id={id} state={eInvoices[id]} />
        </div>
      ),
    },
  ];
}

/** A filter, and for a list of unsent ones a way to settle many at once. */
function useEInvoices({
  eInvoices,
  query,
}: InvoicesProps): Pick<AdminListProps<ListedInvoice>, 'selects' | 'bulk'> {
  const { t } = useLocale();
  const { electronic = '' } = query.filters;
  if (!electronic && Object.keys(eInvoices).length === 0) return {};
  const title = t('admin-accounting.electronic.name');
  const states = [...OPEN_STATES, 'sent', ...STAFF_ENDINGS].map((value) => ({
    value,
    label: t(`admin-accounting.electronic.state.${value}`),
  }));
  const options = [{ value: '', label: t('admin-accounting.electronic.any') }, ...states];
  const bulk = {
    action: '/admin/invoices/electronic/end',
    idOf: ({ id }: ListedInvoice) => id,
    nameOf: ({ number }: ListedInvoice) => number,
    controls: (
      <>
        <input type="hidden" name="ending" value="by_hand" />
        <ConfirmedSubmit confirm={t('admin-accounting.electronic.confirm.by_hand')}>
          {t('admin-accounting.electronic.end.by_hand')}
        </ConfirmedSubmit>
      </>
    ),
  };
  return {
    selects: [{ name: 'electronic', label: title, options }],
    bulk: isOpenState(electronic) ? bulk : undefined,
  };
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
  const electronic = useEInvoices(props);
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
        <LinkButton icon="clock" href={href(CREDIT_PATHS.debtors)}>
          {t('admin-credit.title')}
        </LinkButton>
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
        columns={useColumns(props)}
        bulk={electronic.bulk}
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
          ...(electronic.selects ?? []),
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
