import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { formatQuantity } from '../../../src/common/measures';
import { withQuery } from '../../../src/common/paths';
import type { BuyingList, ListedBuyingList, SupplierNeeds } from '../../../src/shop/buying';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { EmptyState } from '../../../src/ui/EmptyState';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, NewButton, PageHead, Panel } from '../core';

export const BUYING = '/admin/buying';

export function ListState({ list }: { list: Pick<BuyingList, 'received_at'> }): ReactElement {
  const { t } = useLocale();
  if (list.received_at === null) return <Badge tone="info">{t('admin-buying.coming')}</Badge>;
  const day = formatDate(list.received_at);
  return <Badge tone="success">{t('admin-buying.received', { day })}</Badge>;
}

export function ListFile({ id }: { id: number }): ReactElement {
  const { t, href } = useLocale();
  return (
    <LinkButton icon="download" href={href(`${BUYING}/${id}/list.csv`)}>
      {t('admin-reports.download')}
    </LinkButton>
  );
}

function Proposals({ needs }: { needs: SupplierNeeds[] }): ReactElement {
  const { t, href, money } = useLocale();
  if (needs.length === 0)
    return <EmptyState icon="circle-check" title={t('admin-buying.enough')} />;
  return (
    <Table
      caption={t('admin-buying.toOrder')}
      rows={needs}
      columns={[
        {
          title: t('admin-products.field.supplier'),
          cell: ({ supplier }) => supplier || t('admin-reports.none.supplier'),
        },
        { title: t('admin-suppliers.leadDays'), isNumeric: true, cell: (row) => row.lead_days },
        { title: t('admin.nav.products'), isNumeric: true, cell: (row) => row.products },
        {
          title: t('admin-buying.urgent'),
          isNumeric: true,
          cell: ({ urgent }) => (urgent > 0 ? <Badge tone="warning">{urgent}</Badge> : urgent),
        },
        {
          title: t('admin-buying.column.worth'),
          isNumeric: true,
          cell: ({ worth }) => money(worth, 'EUR'),
        },
        {
          title: t('admin-buying.proposal'),
          isNumeric: true,
          cell: ({ supplier }) => (
            <a href={href(withQuery(`${BUYING}/new`, { supplier }))}>{t('admin-buying.open')}</a>
          ),
        },
      ]}
    />
  );
}

interface BuyingProps {
  needs: SupplierNeeds[];
  paceDays: number;
  query: ListQuery;
  list: Paged<ListedBuyingList>;
}

export function BuyingPage({ needs, paceDays, ...listed }: BuyingProps): ReactElement {
  const { t, href, money } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.buying')}>
        <NewButton path={`${BUYING}/new`}>{t('admin-buying.new')}</NewButton>
      </PageHead>
      <Panel title={t('admin-buying.toOrder')} hint={t('admin-buying.about', { days: paceDays })}>
        <Proposals needs={needs} />
      </Panel>
      <h2>{t('admin-buying.lists')}</h2>
      <AdminList
        {...listed}
        path={BUYING}
        caption={t('admin-buying.lists')}
        searchHint={t('admin-products.field.supplier')}
        empty={{ icon: 'truck', title: t('admin.record.empty'), text: t('admin-buying.saveHint') }}
        columns={[
          {
            title: t('admin.record.name'),
            cell: ({ id }) => (
              <a href={href(`${BUYING}/${id}`)}>{t('admin-buying.title', { id })}</a>
            ),
          },
          { title: t('admin-products.field.supplier'), cell: ({ supplier }) => supplier || '–' },
          {
            title: t('admin-orders.column.date'),
            sort: 'date',
            cell: (row) => formatDate(row.created_at),
          },
          { title: t('admin-buying.state'), cell: (row) => <ListState list={row} /> },
          { title: t('admin.nav.products'), isNumeric: true, cell: (row) => row.products },
          {
            title: t('admin-buying.column.worth'),
            isNumeric: true,
            cell: ({ worth }) => money(worth, 'EUR'),
          },
        ]}
      />
    </>
  );
}

interface ReceivedProps {
  title: string;
  list: BuyingList;
  fault?: string;
}

export function ReceivedPage({ title, list, fault }: ReceivedProps): ReactElement {
  const { t, money, language } = useLocale();
  return (
    <>
      <PageHead title={title} back={BUYING} badges={<ListState list={list} />}>
        <ListFile id={list.id} />
      </PageHead>
      {fault && <Alert tone="danger">{fault}</Alert>}
      <Panel title={list.supplier || t('admin-reports.none.supplier')} hint={list.note}>
        <Table
          caption={title}
          rows={list.lines}
          columns={[
            { title: t('admin-buying.column.name'), cell: ({ name }) => name },
            { title: t('admin-buying.column.code'), cell: ({ code }) => code },
            {
              title: t('admin-buying.column.quantity'),
              isNumeric: true,
              cell: (line) => formatQuantity(line, language),
            },
            {
              title: t('admin-buying.column.price'),
              isNumeric: true,
              cell: ({ price_purchase: price }) => (price === null ? '–' : money(price, 'EUR')),
            },
          ]}
        />
      </Panel>
    </>
  );
}
