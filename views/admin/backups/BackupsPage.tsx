import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { Backup, BackupOutcome, OffsiteStatus, Restored } from '../../../src/shop/backups';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { ActionButton, AdminList, Fault, type ListColumn, PageHead, Panel } from '../core';
import { OffsitePanel } from './OffsitePanel';
import { RestoredPanel } from './RestoredPanel';

interface BackupsPageProps {
  query: ListQuery;
  list: Paged<Backup>;
  proven?: Backup;
  isOverdue: boolean;
  isRequested: boolean;
  /** How many nightly backups are kept. */
  kept: number;
  offsite: OffsiteStatus;
  restored?: Restored;
  /** Of the form that was refused. */
  state?: FormState;
}

const PATH = '/admin/backups';

const TONES: Record<BackupOutcome, Tone> = {
  proven: 'success',
  untried: 'neutral',
  unproven: 'warning',
  failed: 'danger',
};

function DownloadLink({ backup, size }: { backup: Backup; size?: 'small' }): ReactElement {
  const { t, href } = useLocale();
  return (
    <LinkButton
      size={size}
      icon="download"
      href={href(`${PATH}/${backup.id}/download`)}
      aria-label={t('admin-backups.downloadOf', { time: formatDateTime(backup.started_at) })}
    >
      {t('admin-backups.download')}
    </LinkButton>
  );
}

function Outcome({ backup }: { backup: Backup }): ReactElement {
  const { t, href } = useLocale();
  const books =
    backup.outcome === 'unproven' ? (
      <a href={href('/admin/books')}>{t('admin.nav.books')}</a>
    ) : undefined;
  return (
    <div>
      <Badge tone={TONES[backup.outcome]}>{t(`admin-backups.outcomes.${backup.outcome}`)}</Badge>
      {backup.error && <Fault stored={backup.error} summary={books} />}
    </div>
  );
}

function useColumns(): ListColumn<Backup>[] {
  const { t, language } = useLocale();
  const megabytes = new Intl.NumberFormat(language, {
    style: 'unit',
    unit: 'megabyte',
    maximumSignificantDigits: 3,
  });
  return [
    {
      title: t('admin-backups.time'),
      sort: 'time',
      cell: (backup) => <strong className="numeric">{formatDateTime(backup.started_at)}</strong>,
    },
    { title: t('admin-backups.kind'), cell: (backup) => t(`admin-backups.kinds.${backup.kind}`) },
    { title: t('admin-backups.outcome'), cell: (backup) => <Outcome backup={backup} /> },
    {
      title: t('admin-backups.size'),
      sort: 'size',
      isNumeric: true,
      cell: ({ file, bytes }) => (file ? megabytes.format(bytes / 1e6) : '–'),
    },
    {
      title: t('admin-backups.file'),
      cell: (backup) => (backup.file ? <DownloadLink backup={backup} size="small" /> : '–'),
    },
  ];
}

function LastProven({ proven, isOverdue, kept }: BackupsPageProps): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-backups.last')} hint={t('admin-backups.proof')}>
      {isOverdue && <Alert tone="danger">{t('admin-backups.overdue')}</Alert>}
      <p className="row">
        <strong>
          {proven ? formatDateTime(proven.started_at) : t('admin-backups.noneProven')}
        </strong>
        {proven && <DownloadLink backup={proven} />}
      </p>
      <p className="muted">
        {kept > 0 ? t('admin-backups.schedule', { kept }) : t('admin-backups.off')}{' '}
        {t('admin-backups.advice')}
      </p>
    </Panel>
  );
}

export function BackupsPage(props: BackupsPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.backups')}>
        {props.isRequested ? (
          <LinkButton icon="refresh-cw" href={href(PATH)}>
            {t('admin-backups.refresh')}
          </LinkButton>
        ) : (
          <ActionButton look="primary" icon="archive" action={`${PATH}/new`}>
            {t('admin-backups.now')}
          </ActionButton>
        )}
      </PageHead>
      {props.isRequested && <Alert>{t('admin-backups.running')}</Alert>}
      {props.restored && <RestoredPanel restored={props.restored} state={props.state} />}
      <LastProven {...props} />
      <OffsitePanel offsite={props.offsite} />
      <AdminList
        query={props.query}
        list={props.list}
        path={PATH}
        caption={t('admin.nav.backups')}
        searchHint={t('admin-backups.search')}
        columns={useColumns()}
        empty={{ icon: 'archive', title: t('admin-backups.none') }}
      />
    </>
  );
}
