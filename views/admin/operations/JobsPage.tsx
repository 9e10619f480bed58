import type { ReactElement } from 'react';
import { type Instant, formatDateTime } from '../../../src/common/dates';
import { jobTitle } from '../../../src/common/job-titles';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { Button } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, Fault, type ListColumn } from '../core';
import { ListPage } from '../core/ListPage';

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
        {t('admin-operations.jobs.retry')}
      </ActionButton>
      {job.failed_at !== null && (
        <ActionButton
          size="small"
          action={`${PATH}/${job.id}/discard`}
          look="danger"
          confirm={t('admin-operations.jobs.confirm')}
        >
          {t('admin-operations.jobs.discard')}
        </ActionButton>
      )}
    </div>
  );
}

function useColumns(): ListColumn<TroubledJob>[] {
  const { t } = useLocale();
  const stateOf = ({ attempts, failed_at, run_at }: TroubledJob): string =>
    t(failed_at === null ? 'admin-operations.jobs.waiting' : 'admin-operations.jobs.failed', {
      attempts,
      time: formatDateTime(failed_at ?? run_at),
    });
  return [
    {
      title: t('admin-operations.jobs.name'),
      sort: 'name',
      cell: (job) => <strong>{t(jobTitle(job.name))}</strong>,
    },
    {
      title: t('admin-operations.jobs.error'),
      cell: (job) => <Fault stored={job.last_error} />,
    },
    { title: t('admin-operations.jobs.state'), sort: 'time', cell: stateOf },
    { title: t('admin-operations.jobs.actions'), cell: (job) => <JobActions job={job} /> },
  ];
}

export function JobsPage(props: { query: ListQuery; list: Paged<TroubledJob> }): ReactElement {
  const { t } = useLocale();
  return (
    <ListPage
      {...props}
      path={PATH}
      caption={t('admin.nav.jobs')}
      searchHint={t('admin-operations.jobs.search')}
      columns={useColumns()}
      empty={{ icon: 'circle-check', title: t('admin-operations.jobs.none') }}
      bulk={{
        action: `${PATH}/retry`,
        idOf: (job) => job.id,
        nameOf: (job) => `${t(jobTitle(job.name))}, ${formatDateTime(job.failed_at ?? job.run_at)}`,
        controls: <Button icon="refresh-cw">{t('admin-operations.jobs.retry')}</Button>,
      }}
    />
  );
}
