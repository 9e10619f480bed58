import type { ReactElement } from 'react';
import { buyerName } from '../../../src/common/addresses';
import { type Day, addDays, formatDate } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { Case, ListedCase, Register } from '../../../src/shop/claims';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { OutcomeBadge } from '../../claims/parts';
import { AdminList, type ListColumn, PageHead } from '../core';

const WARNING_DAYS = 5;

export function CaseBadges({
  record,
  today,
}: {
  record: Case & { is_late?: boolean };
  today: Day;
}): ReactElement {
  const { t } = useLocale();
  const isOverdue = record.deadline < today;
  const isUrgent = record.outcome === null && record.deadline <= addDays(today, WARNING_DAYS);
  return (
    <span>
      <OutcomeBadge outcome={record.outcome} />{' '}
      {isUrgent && (
        <Badge tone={isOverdue ? 'danger' : 'warning'}>
          {t(isOverdue ? 'admin-claims.overdue' : 'admin-claims.dueSoon')}
        </Badge>
      )}{' '}
      {record.is_late && <Badge tone="warning">{t('admin-claims.late')}</Badge>}
    </span>
  );
}

interface CaseListProps {
  register: Register;
  query: ListQuery;
  list: Paged<ListedCase>;
  today: Day;
}

export function CaseList({ register, query, list, today }: CaseListProps): ReactElement {
  const { t, href } = useLocale();
  const path = `/admin/${register}`;
  const title = t(`admin-claims.${register}.title`);
  const columns: ListColumn<ListedCase>[] = [
    {
      title: t('admin-claims.number'),
      cell: ({ id }) => (
        <a href={href(`${path}/${id}`)}>{t(`admin-claims.${register}.one`, { id })}</a>
      ),
    },
    { title: t('claims.fact.order'), cell: (row) => row.number },
    { title: t('claims.fact.name'), cell: (row) => buyerName(row.billing_address) },
    { title: t('claims.fact.sent'), sort: 'received', cell: (row) => formatDate(row.created_at) },
    { title: t('claims.fact.deadline'), sort: 'deadline', cell: (row) => formatDate(row.deadline) },
    { title: t('admin-claims.state'), cell: (row) => <CaseBadges record={row} today={today} /> },
  ];
  const options = [
    { value: '', label: t('admin-claims.open') },
    { value: 'closed', label: t('admin-claims.closed') },
  ];
  return (
    <>
      <PageHead title={title}>
        {register === 'claims' && (
          <LinkButton icon="settings" href={href('/admin/claims/types')}>
            {t('admin-claims.types.title')}
          </LinkButton>
        )}
      </PageHead>
      <AdminList
        path={path}
        caption={title}
        query={query}
        list={list}
        columns={columns}
        searchHint={t('admin-claims.searchHint')}
        tabs={{ name: 'state', label: t('admin-claims.state'), options }}
        empty={{
          icon: 'package-check',
          title: t('admin-claims.empty'),
          text: t(`admin-claims.${register}.about`),
        }}
      />
    </>
  );
}
