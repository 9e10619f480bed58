import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import {
  OUTCOMES,
  type Tally,
  countTally,
  describeFields,
  describeRemarks,
  titleOfChange,
} from '../../../src/common/undo-phrases';
import type { Change } from '../../../src/shop/journal';
import type { ReportLine, UndoReport } from '../../../src/shop/undo';
import { Alert } from '../../../src/ui/Alert';
import { type Column, Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { ChangeBadge, UNDO } from './ChangesPage';

type Tense = 'will' | 'did';

function TallyTable({ tally, tense }: { tally: Tally; tense: Tense }): ReactElement {
  const { t } = useLocale();
  const outcomes = OUTCOMES.filter((outcome) => countTally(tally, [outcome]) > 0);
  const columns: Column<string>[] = [
    { title: t('admin-undo.records'), cell: (shape) => t(`admin-undo.shape.${shape}`) },
    ...outcomes.map((outcome) => ({
      title: t(`admin-undo.${tense}.${outcome}`),
      isNumeric: true,
      cell: (shape: string) => (
        <span data-count={`${shape} ${outcome}`}>{tally[shape]?.[outcome] ?? '–'}</span>
      ),
    })),
  ];
  return <Table caption={t('admin-undo.records')} columns={columns} rows={Object.keys(tally)} />;
}

interface LinesProps {
  title: string;
  lines: ReportLine[];
  tense: Tense;
  unlisted?: number;
}

function Lines({ title, lines, tense, unlisted = 0 }: LinesProps): ReactElement | null {
  const { t, href } = useLocale();
  if (lines.length === 0) return null;
  const hasRemarks = lines.some(({ remarks }) => remarks.length > 0);
  const columns: Column<ReportLine>[] = [
    {
      title: t('admin-undo.record'),
      cell: ({ shape, id, label, remarks }) => (
        <span className="import-code">
          {shape === 'product' && !remarks.some(({ cause }) => cause === 'gone') ? (
            <a href={href(`/admin/products/${id}`)}>{label}</a>
          ) : (
            <>
              {label} <span className="muted">({t(`admin-undo.shape.${shape}`)})</span>
            </>
          )}
        </span>
      ),
    },
    { title: t('admin-undo.outcome'), cell: ({ outcome }) => t(`admin-undo.${tense}.${outcome}`) },
    {
      title: t(`admin-undo.${hasRemarks ? 'why' : 'fields'}`),
      cell: ({ remarks, restored }) =>
        hasRemarks ? describeRemarks(t, remarks) : describeFields(t, restored) || '–',
    },
  ];
  return (
    <Panel title={title}>
      <Table caption={title} columns={columns} rows={lines} />
      {unlisted > 0 && <p className="muted">{t('admin-undo.unlisted', { total: unlisted })}</p>}
    </Panel>
  );
}

function Report({ change, report }: { change: Change; report: UndoReport }): ReactElement {
  const { t } = useLocale();
  const { undone_at } = change;
  const tense = undone_at ? 'did' : 'will';
  const hint = undone_at
    ? t('admin-undo.resultHint', { time: formatDateTime(undone_at) })
    : t('admin-undo.previewHint');
  return (
    <>
      {change.state === 'open' && <Alert tone="warning">{t('admin-undo.unfinished')}</Alert>}
      <Panel title={t(`admin-undo.${undone_at ? 'result' : 'preview'}`)} hint={hint}>
        <TallyTable tally={report.tally} tense={tense} />
        {!undone_at && (
          <div className="row">
            <ActionButton action={`${UNDO}/${change.id}/run`} look="primary">
              {t('admin-undo.run')}
            </ActionButton>
          </div>
        )}
      </Panel>
      <Lines
        title={t(`admin-undo.${tense}.remarked`)}
        lines={report.remarked}
        tense={tense}
        unlisted={report.unlisted}
      />
      <Lines title={t('admin-undo.examples')} lines={report.examples} tense={tense} />
    </>
  );
}

/** The button takes over from a command that was stopped. */
function Progress({ change }: { change: Change }): ReactElement {
  const { t } = useLocale();
  const title = t('admin-undo.state.undoing');
  return (
    <Panel title={title} hint={t('admin-undo.busy')}>
      <progress className="import-progress" aria-label={title} />
      <p role="status">{t('admin-undo.progress', { done: countTally(change.tally) })}</p>
      <div className="row">
        <ActionButton action={`${UNDO}/${change.id}/run`}>{t('admin-undo.resume')}</ActionButton>
      </div>
    </Panel>
  );
}

interface ChangePageProps {
  change: Change;
  /** Missing while the undo runs. */
  report?: UndoReport;
}

export function ChangePage({ change, report }: ChangePageProps): ReactElement {
  const { t } = useLocale();
  const badge = <ChangeBadge state={change.state} />;
  return (
    <>
      <div className="import-text">
        <PageHead title={titleOfChange(t, change)} back={UNDO} badges={badge} />
      </div>
      <p className="muted">{formatDateTime(change.created_at)}</p>
      {report ? <Report change={change} report={report} /> : <Progress change={change} />}
    </>
  );
}
