import type { ReactElement } from 'react';
import { LANGUAGES } from '../../../src/common/markets';
import type { ImportReport } from '../../../src/shop/imports';
import type { PlannedFile, Question } from '../../../src/shop/moves';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { StateBadge } from '../imports/ImportsPage';
import { IMPORTS, contentsOf, sayOnScreen } from '../imports/wording';

const COUNTS = ['products', 'variants', 'created', 'updated', 'unchanged', 'invalidRows'] as const;
const LABELS = { language: 'language', currency: 'currency', net: 'basis', vat: 'vat' };

function QuestionField({ file, asked }: { file: PlannedFile; asked: Question }): ReactElement {
  const { t } = useLocale();
  const field = { name: `${asked}_${file.id}`, label: t(`admin-imports.prices.${LABELS[asked]}`) };
  if (asked === 'vat') return <TextField {...field} inputMode="numeric" />;
  const offered = {
    language: LANGUAGES.map((value) => ({ value, label: t(`admin.language.${value}`) })),
    currency: ['EUR', 'CZK'].map((value) => ({ value, label: value })),
    net: ['gross', 'net'].map((value) => ({ value, label: t(`admin-imports.prices.${value}`) })),
  };
  const asShown = { value: '', label: t('admin-moves.asPreviewed') };
  return <SelectField {...field} options={[asShown, ...offered[asked]]} />;
}

function Report({ report }: { report: ImportReport }): ReactElement {
  const { t } = useLocale();
  const { outcome, errors, warnings } = report;
  const counts = COUNTS.filter((name) => report[name] > 0);
  const [fault] = errors;
  return (
    <>
      {counts.length > 0 && (
        <dl className="move-counts">
          {counts.map((name) => (
            <div key={name}>
              <dt className="muted">{t(`admin-imports.count.${name}`)}</dt>
              <dd data-count={name}>{report[name]}</dd>
            </div>
          ))}
        </dl>
      )}
      {fault && (
        <Alert tone={outcome === 'refused' ? 'danger' : 'warning'}>
          {t('admin-moves.firstFault', { row: fault.row })} {sayOnScreen(t, fault.cause)}
        </Alert>
      )}
      {warnings.length > 0 && (
        <ul className="move-notes muted">
          {warnings.map((warning, index) => (
            <li key={index}>{sayOnScreen(t, warning)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

interface FileProps {
  file: PlannedFile;
  isAsking?: boolean;
}

function FileEntry({ file, isAsking }: FileProps): ReactElement {
  const { t, href } = useLocale();
  const { id, name, state, report, failure, progress, language, questions } = file;
  const isBusy = state === 'checking' || state === 'running';
  const isLeftOut = !isBusy && (state === 'failed' || report?.outcome === 'refused');
  const contents = report
    ? contentsOf(t, report)
    : t(`admin-imports.kind.${file.kind || 'unknown'}`);
  return (
    <li className="stack tight import-text" data-file={name}>
      <div className="row between">
        <h3>
          {contents}
          {file.isTranslation &&
            ` – ${t('admin-moves.translation', { language: t(`admin.language.${language}`) })}`}
        </h3>
        {isLeftOut && <Badge tone="danger">{t('admin-moves.leftOut')}</Badge>}
        {!isLeftOut && state !== 'previewed' && <StateBadge upload={file} />}
      </div>
      <p>
        <a href={href(`${IMPORTS}/${id}`)}>{name}</a>
      </p>
      {isBusy && progress && (
        <p className="muted">
          {t(`admin-imports.progress.${progress.step}`, { total: 0, ...progress })}
        </p>
      )}
      {!isBusy && failure && <Alert tone="danger">{sayOnScreen(t, failure)}</Alert>}
      {failure?.key.endsWith('unknown.table') && (
        <p className="muted">{t('admin-moves.byItself')}</p>
      )}
      {!isBusy && report && <Report report={report} />}
      {isAsking && questions.length > 0 && (
        <div className="import-columns">
          {questions.map((asked) => (
            <QuestionField key={asked} file={file} asked={asked} />
          ))}
        </div>
      )}
      {isAsking && <CheckboxField name={`remove_${id}`} label={t('admin-moves.remove')} />}
    </li>
  );
}

export function FileList(props: { files: PlannedFile[]; isAsking?: boolean }): ReactElement {
  return (
    <ol className="bare-list stack move-files">
      {props.files.map((file) => (
        <FileEntry key={file.id} file={file} isAsking={props.isAsking} />
      ))}
    </ol>
  );
}
