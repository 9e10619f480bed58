import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { OffsiteStatus } from '../../../src/shop/backups';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { ActionButton, Fault, Panel } from '../core';

const BUCKET_PATH = '/admin/backups/bucket';

function stateOf({ active }: OffsiteStatus): [state: string, tone: Tone] {
  if (!active) return ['off', 'neutral'];
  if (active.isPaused) return ['paused', 'warning'];
  return active.error ? ['failing', 'danger'] : ['on', 'success'];
}

function Progress({ active }: Required<Pick<OffsiteStatus, 'active'>>): ReactElement {
  const { t } = useLocale();
  return (
    <>
      {active.isPaused && <Alert tone="warning">{t('admin-backups.offsite.paused')}</Alert>}
      {active.error && (
        <Alert tone="danger">
          {t('admin-backups.offsite.failed')}
          <Fault stored={active.error} />
        </Alert>
      )}
      <div>
        <strong>
          {active.copiedAt
            ? t('admin-backups.offsite.copied', { time: formatDateTime(active.copiedAt) })
            : t('admin-backups.offsite.noneCopied')}
        </strong>
        <div className="typed muted">{active.url}</div>
      </div>
    </>
  );
}

export function OffsitePanel({ offsite }: { offsite: OffsiteStatus }): ReactElement {
  const { t, href } = useLocale();
  const { active, draft, isLeftToOwner } = offsite;
  const [state, tone] = stateOf(offsite);
  return (
    <Panel
      title={t('admin-backups.offsite.title')}
      hint={t('admin-backups.offsite.hint')}
      actions={<Badge tone={tone}>{t(`admin-backups.offsite.states.${state}`)}</Badge>}
    >
      {active && <Progress active={active} />}
      {draft && (
        <Alert tone="warning">
          <a href={href('/admin/backups/key')}>{t('admin-backups.tasks.draft')}</a>
        </Alert>
      )}
      {isLeftToOwner && <p className="muted">{t('admin-backups.offsite.leftToOwner')}</p>}
      <div className="row">
        <LinkButton href={href(BUCKET_PATH)}>
          {t(active ? 'admin-backups.offsite.change' : 'admin-backups.offsite.setUp')}
        </LinkButton>
        {active && (
          <ActionButton action={`${BUCKET_PATH}/stop`} confirm={t('admin-backups.offsite.stopAsk')}>
            {t('admin-backups.offsite.stop')}
          </ActionButton>
        )}
        {!active && !draft && !isLeftToOwner && (
          <ActionButton action={`${BUCKET_PATH}/own`}>
            {t('admin-backups.offsite.own')}
          </ActionButton>
        )}
      </div>
    </Panel>
  );
}
