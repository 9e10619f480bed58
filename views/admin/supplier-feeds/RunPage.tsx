import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { Phrase } from '../../../src/common/phrases';
import { SUPPLIER_FEEDS } from '../../../src/common/supplier-feeds';
import type { FeedRun } from '../../../src/shop/supplier-feeds';
import { Alert } from '../../../src/ui/Alert';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { ActionButton, PageHead, Panel } from '../core';
import { Changes } from '../imports/Changes';
import { FaultTable } from '../imports/FaultTable';
import { sayOnScreen } from '../imports/wording';
import { UNDO } from '../undo/ChangesPage';
import { RunBadge } from './RunsPage';
import { useFeedTexts } from './wording';

const COUNTS = [
  'rows',
  'matched',
  'unknown',
  'vanished',
  'updated',
  'created',
  'invalidRows',
] as const;

const TONES: Partial<Record<FeedRun['state'], Tone>> = { held: 'warning', failed: 'danger' };

function Notes({ notes = [], tone }: { notes?: Phrase[]; tone?: Tone }): ReactElement | null {
  const { t } = useLocale();
  if (notes.length === 0) return null;
  return (
    <Alert tone={tone}>
      <ul className="bare-list stack tight import-text">
        {notes.map((note, index) => (
          <li key={index}>{sayOnScreen(t, note)}</li>
        ))}
      </ul>
    </Alert>
  );
}

function Summary({ run: { id, feed_id, state, report } }: { run: FeedRun }): ReactElement {
  const text = useFeedTexts();
  const action = `${SUPPLIER_FEEDS}/${feed_id}/runs/${id}/decide`;
  return (
    <Panel title={text('summary')} hint={state === 'applied' ? undefined : text('nothingChanged')}>
      <dl className="import-counts">
        {COUNTS.map((name) => (
          <div key={name}>
            <dt className="muted">{text(`count.${name}`)}</dt>
            <dd data-count={name}>{report[name]}</dd>
          </div>
        ))}
      </dl>
      <Notes notes={report.warnings} />
      {state === 'held' && (
        <div className="row">
          <ActionButton action={action} fields={{ decision: 'apply' }} look="primary" icon="check">
            {text('apply')}
          </ActionButton>
          <ActionButton action={action} fields={{ decision: 'discard' }} icon="x">
            {text('discard')}
          </ActionButton>
        </div>
      )}
    </Panel>
  );
}

interface RunPageProps {
  name: string;
  run: FeedRun;
  /** Given while the run can be undone. */
  changeId?: number;
}

export function RunPage({ name, run, changeId }: RunPageProps): ReactElement {
  const { href } = useLocale();
  const text = useFeedTexts();
  const { reasons, errors = [], changes = [] } = run.report;
  return (
    <>
      <PageHead
        title={`${name}, ${formatDateTime(run.created_at)}`}
        back={`${SUPPLIER_FEEDS}/${run.feed_id}/runs`}
        badges={<RunBadge state={run.state} />}
      >
        {changeId && (
          <LinkButton icon="rotate-ccw" href={href(`${UNDO}/${changeId}`)}>
            {text('undo')}
          </LinkButton>
        )}
      </PageHead>
      {run.state !== 'applied' && <Notes notes={reasons} tone={TONES[run.state]} />}
      {run.state !== 'failed' && <Summary run={run} />}
      {errors.length > 0 && (
        <Panel title={text('count.invalidRows')} hint={text('faultsHint')}>
          <FaultTable caption={text('count.invalidRows')} faults={errors} />
        </Panel>
      )}
      {changes.length > 0 && (
        <Changes changes={changes} hint={text('changesHint')} title={text('changes')} />
      )}
    </>
  );
}
