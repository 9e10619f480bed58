import type { ReactElement } from 'react';
import { type Instant, formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { explainFault } from '../../../src/common/service-faults';
import { Button } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, AdminList, type ListColumn, PageHead } from '../core';

interface TroubledJob {
  id: number;
  name: string;
  attempts: number;
  last_error: string;
  failed_at: Instant | null;
  run_at: Instant;
}

const PATH = '/admin/jobs';

function JobActions({ job }: { job: TroubledJob }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="row">
      <ActionButton size="small" action={`${PATH}/${job.id}/retry`}>
        {t('admin-today.jobs.retry')}
      </ActionButton>
      {job.failed_at !== null && (
        <ActionButton
          size="small"
          action={`${PATH}/${job.id}/discard`}
          look="danger"
          confirm={t('admin-today.jobs.confirm')}
        >
          {t('admin-today.jobs.discard')}
        </ActionButton>
      )}
    </div>
  );
}

function useColumns(): ListColumn<TroubledJob>[] {
  const { t } = useLocale();
  const stateOf = ({ attempts, failed_at, run_at }: TroubledJob): string =>
    t(failed_at === null ? 'admin-today.jobs.waiting' : 'admin-today.jobs.failed', {
      attempts,
      time: formatDateTime(failed_at ?? run_at),
    });
  return [
    { title: t('admin-today.jobs.name'), sort: 'name', cell: (job) => <strong>{job.name}</strong> },
    {
      title: t('admin-today.jobs.error'),
      cell: (job) => <span className="typed">{explainFault(t, job.last_error)}</span>,
    },
    { title: t('admin-today.jobs.state'), sort: 'time', cell: stateOf },
    { title: t('admin-today.jobs.actions'), cell: (job) => <JobActions job={job} /> },
  ];
}

export function JobsPage(props: { query: ListQuery; list: Paged<TroubledJob> }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.jobs')} />
      <AdminList
        {...props}
        path={PATH}
        caption={t('admin.nav.jobs')}
        searchHint={t('admin-today.jobs.search')}
        columns={useColumns()}
        empty={{ icon: 'circle-check', title: t('admin-today.jobs.none') }}
        bulk={{
          action: `${PATH}/retry`,
          idOf: (job) => job.id,
          nameOf: (job) => `${job.name} #${job.id}`,
          controls: <Button icon="refresh-cw">{t('admin-today.jobs.retry')}</Button>,
        }}
      />
    </>
  );
}
