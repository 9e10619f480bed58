import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { ImportReport, Upload } from '../../../src/shop/imports';
import { Alert } from '../../../src/ui/Alert';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { Changes } from './Changes';
import { ChoicesForm, type MappableColumn } from './ChoicesForm';
import { FaultTable } from './FaultTable';
import { StateBadge } from './ImportsPage';
import { IMPORTS, MOVE_PATH, contentsOf, sayOnScreen } from './wording';

const COUNTS = ['created', 'updated', 'unchanged', 'invalidRows'] as const;

interface ReportProps {
  upload: Upload;
  report: ImportReport;
}

function Progress({ upload: { state, progress } }: { upload: Upload }): ReactElement {
  const { t } = useLocale();
  const title = t(`admin-imports.state.${state}`);
  const { step = 'waiting', done = 0, total = 0 } = progress ?? {};
  return (
    <Panel title={title} hint={t('admin-imports.progress.hint')}>
      <progress
        className="import-progress"
        aria-label={title}
        {...(total > 0 && { value: done, max: total })}
      />
      <p role="status">{t(`admin-imports.progress.${step}`, { done, total })}</p>
    </Panel>
  );
}

function Summary({ upload, report }: ReportProps): ReactElement {
  const { t } = useLocale();
  const isDone = upload.state === 'imported';
  const names = report.kind === 'catalog' ? (['products', 'variants', ...COUNTS] as const) : COUNTS;
  return (
    <Panel
      title={contentsOf(t, report)}
      hint={t(`admin-imports.screen.${isDone ? 'done' : 'notYet'}`)}
    >
      {report.outcome === 'refused' && (
        <Alert tone="danger">{t('admin-imports.screen.stopped')}</Alert>
      )}
      <dl className="import-counts">
        {names.map((name) => (
          <div key={name}>
            <dt className="muted">{t(`admin-imports.count.${name}`)}</dt>
            <dd data-count={name}>{report[name]}</dd>
          </div>
        ))}
      </dl>
      {report.warnings.length > 0 && (
        <Alert tone="warning">
          <ul className="bare-list stack tight import-text">
            {report.warnings.map((warning, index) => (
              <li key={index}>{sayOnScreen(t, warning)}</li>
            ))}
          </ul>
        </Alert>
      )}
    </Panel>
  );
}

function RefusedRows({ upload, report }: ReportProps): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin-imports.count.invalidRows');
  const link = (
    <LinkButton icon="download" href={href(`${IMPORTS}/${upload.id}/refused.csv`)}>
      {t('admin-imports.screen.downloadRefused')}
    </LinkButton>
  );
  return (
    <Panel title={title} hint={t('admin-imports.screen.refusedHint')} actions={link}>
      <FaultTable caption={title} faults={report.errors} />
    </Panel>
  );
}

interface UploadPageProps {
  upload: Upload;
  columns: MappableColumn[];
  /** Given while the upload waits for a decision. */
  form?: FormState;
  canRun: boolean;
  /** Given while the import can be undone. */
  changeId?: number;
}

function Outcome({ upload, form, columns, canRun }: UploadPageProps): ReactElement {
  const { t } = useLocale();
  const { report, failure } = upload;
  const changes = upload.preview?.changes ?? [];
  return (
    <>
      {failure && <Alert tone="danger">{sayOnScreen(t, failure)}</Alert>}
      {upload.swept_at && <Alert>{t('admin-imports.screen.swept')}</Alert>}
      {report && <Summary upload={upload} report={report} />}
      {report && report.errors.length > 0 && <RefusedRows upload={upload} report={report} />}
      {upload.move_id && upload.state === 'previewed' && changes.length > 0 && (
        <Changes changes={changes} />
      )}
      {form && (
        <ChoicesForm upload={upload} form={form} columns={columns} canRun={canRun}>
          {report && changes.length > 0 && <Changes changes={changes} />}
        </ChoicesForm>
      )}
    </>
  );
}

export function UploadPage(props: UploadPageProps): ReactElement {
  const { t, href } = useLocale();
  const { upload, changeId } = props;
  const isBusy = upload.state === 'checking' || upload.state === 'running';
  return (
    <>
      <div className="import-text">
        <PageHead
          title={upload.name}
          back={upload.move_id ? MOVE_PATH : IMPORTS}
          badges={<StateBadge upload={upload} />}
        >
          {changeId && (
            <LinkButton href={href(`/admin/undo/${changeId}`)}>{t('admin-undo.open')}</LinkButton>
          )}
          {!isBusy && (!upload.move_id || upload.state === 'imported') && (
            <ActionButton
              action={`${IMPORTS}/${upload.id}/delete`}
              look="danger"
              icon="trash-2"
              confirm={t('admin-imports.screen.confirmDelete')}
            >
              {t('admin.delete')}
            </ActionButton>
          )}
        </PageHead>
      </div>
      {isBusy ? <Progress upload={upload} /> : <Outcome {...props} />}
    </>
  );
}
