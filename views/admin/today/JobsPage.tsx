import type { ReactElement } from 'react';
import { type Instant, formatDateTime } from '../../../src/common/dates';
import { EmptyState } from '../../../src/ui/EmptyState';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';

interface TroubledJob {
  id: number;
  name: string;
  attempts: number;
  last_error: string;
  failed_at: Instant | null;
  run_at: Instant;
}

function Job({ job }: { job: TroubledJob }): ReactElement {
  const { t } = useLocale();
  const hasFailed = job.failed_at !== null;
  const values = { attempts: job.attempts, time: formatDateTime(job.failed_at ?? job.run_at) };
  return (
    <Panel
      title={job.name}
      hint={t(hasFailed ? 'admin-today.jobs.failed' : 'admin-today.jobs.waiting', values)}
    >
      <p className="typed">{job.last_error}</p>
      <div className="row">
        <ActionButton action={`/admin/jobs/${job.id}/retry`} icon="refresh-cw">
          {t('admin-today.jobs.retry')}
        </ActionButton>
        {hasFailed && (
          <ActionButton
            action={`/admin/jobs/${job.id}/discard`}
            look="danger"
            confirm={t('admin-today.jobs.confirm')}
          >
            {t('admin-today.jobs.discard')}
          </ActionButton>
        )}
      </div>
    </Panel>
  );
}

export function JobsPage({ jobs }: { jobs: TroubledJob[] }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.jobs')} />
      {jobs.map((job) => (
        <Job key={job.id} job={job} />
      ))}
      {jobs.length === 0 && (
        <div className="card">
          <EmptyState icon="circle-check" title={t('admin-today.jobs.none')} />
        </div>
      )}
    </>
  );
}
