import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { Change } from '../../../src/shop/journal';
import type { Move, PlannedFile } from '../../../src/shop/moves';
import { Alert } from '../../../src/ui/Alert';
import { Button, FormButton, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { IMPORTS, MOVE_PATH, sayOnScreen } from '../imports/wording';
import { MOVE_CHECK_PATH } from '../redirects/paths';
import { ChangeBadge, UNDO } from '../undo/ChangesPage';
import { FileList } from './FileList';

interface MovePageProps {
  move?: Move;
  files: PlannedFile[];
  uploadForm: FormState;
  choicesForm: FormState;
  /** How many of the files can be imported. */
  ready: number;
  toBring: string[];
  /** The latest first. */
  runs: Change[];
}

type WithMove = MovePageProps & { move: Move };

function UploadForm({ move, files, uploadForm }: MovePageProps): ReactElement {
  const { t, href } = useLocale();
  const later = move?.state === 'done' ? 'again' : 'more';
  const step = files.length > 0 ? later : 'first';
  return (
    <Form id="upload" action={href(MOVE_PATH)} encType="multipart/form-data" state={uploadForm}>
      <Panel title={t(`admin-moves.${step}.title`)} hint={t(`admin-moves.${step}.hint`)}>
        <TextField
          name="file"
          type="file"
          multiple
          label={t('admin-moves.files')}
          hint={t('admin-moves.filesHint')}
        />
        {step === 'more' ? (
          !move?.fetches_pictures && <input type="hidden" name="no_images" value="on" />
        ) : (
          <CheckboxField name="no_images" label={t('admin-imports.prices.noImages')} />
        )}
        <div className="row">
          <FormButton look={step === 'first' ? 'primary' : 'secondary'} icon="upload">
            {t('admin-imports.screen.upload')}
          </FormButton>
        </div>
      </Panel>
    </Form>
  );
}

function CheckFailure({ move }: WithMove): ReactElement | null {
  const { t } = useLocale();
  return move.check_failure && <Alert tone="warning">{sayOnScreen(t, move.check_failure)}</Alert>;
}

function Preview(props: WithMove): ReactElement {
  const { t, href } = useLocale();
  const { move, files, ready, choicesForm } = props;
  return (
    <Form id="choices" action={href(`${MOVE_PATH}/decide`)} state={choicesForm}>
      <input type="hidden" name="round" value={move.round} />
      <Panel title={t('admin-moves.preview')} hint={t('admin-moves.previewHint')}>
        {files.some(({ swept_at }) => swept_at) && <Alert>{t('admin-imports.screen.swept')}</Alert>}
        <FileList files={files} isAsking />
        <CheckFailure {...props} />
      </Panel>
      <CheckboxField name="no_images" label={t('admin-imports.prices.noImages')} />
      <div className="save-bar row">
        <Button name="intent" value="preview" icon="refresh-cw">
          {t('admin-imports.screen.preview')}
        </Button>
        {ready > 0 && (
          <Button name="intent" value="run" look="primary" icon="check">
            {t(`admin-moves.${ready < files.length ? 'runSome' : 'run'}`, {
              ready,
              total: files.length,
            })}
          </Button>
        )}
      </div>
    </Form>
  );
}

function Progress({ move, files, uploadForm, choicesForm }: WithMove): ReactElement {
  const { t, href } = useLocale();
  const title = t(`admin-imports.state.${move.state}`);
  const done = files.filter(({ state }) => state !== move.state).length;
  const isRefused = Boolean(uploadForm.message ?? choicesForm.message);
  return (
    <Panel title={title} hint={t('admin-imports.progress.hint')}>
      {isRefused && (
        <Alert tone="warning">
          <a href={href(MOVE_PATH)}>{t('admin-imports.screen.movedOn')}</a>
        </Alert>
      )}
      <progress className="import-progress" aria-label={title} value={done} max={files.length} />
      <FileList files={files} />
    </Panel>
  );
}

function Result(props: WithMove): ReactElement {
  const { t, href } = useLocale();
  const { move, files } = props;
  const done = files.filter(({ state }) => state === 'imported').length;
  const check = move.check_id !== null && (
    <LinkButton look="primary" href={href(MOVE_CHECK_PATH)}>
      {t('admin-move-check.title')}
    </LinkButton>
  );
  return (
    <Panel title={t('admin-moves.result')} hint={formatDateTime(move.created_at)} actions={check}>
      <Alert tone={done === files.length ? 'success' : 'warning'}>
        {t('admin-moves.done', { done, total: files.length })}
      </Alert>
      <CheckFailure {...props} />
      <FileList files={files} />
    </Panel>
  );
}

function ToBring({ kinds }: { kinds: string[] }): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-moves.toBring')} hint={t('admin-moves.toBringHint')}>
      <dl id="to-bring" className="move-wanted import-text">
        {kinds.map((kind) => (
          <div key={kind} data-kind={kind}>
            <dt>{t(`admin-imports.kind.${kind}`)}</dt>
            <dd className="muted">{t(`admin-moves.where.${kind}`)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

function Runs({ runs }: MovePageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <Panel title={t('admin-moves.undo')} hint={t('admin-moves.undoHint')}>
      <ul id="runs" className="bare-list stack tight">
        {runs.map(({ id, kind, state, created_at }) => (
          <li key={id} className="row">
            <a href={href(`${UNDO}/${id}`)}>{`${t(kind)}, ${formatDateTime(created_at)}`}</a>
            <ChangeBadge state={state} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function MovePage(given: MovePageProps): ReactElement {
  const { t } = useLocale();
  const { move, runs, toBring, uploadForm } = given;
  // A run that has changed nothing has no change of its own, and falls with the one before it.
  const change =
    runs.find(({ id }) => id === move?.change_id) ??
    runs.find(({ kind }) => kind.endsWith('.move'));
  const isUndone = move?.state === 'done' && ['undoing', 'undone'].includes(change?.state ?? '');
  const props = isUndone ? { ...given, files: [] } : given;
  const state = props.files.length > 0 ? move?.state : undefined;
  const isBusy = move?.state === 'checking' || move?.state === 'running';
  const upload = !isBusy && <UploadForm {...props} />;
  return (
    <>
      <PageHead title={t('admin-moves.title')} back={IMPORTS}>
        {move && state === 'previewed' && (
          <ActionButton
            action={`${MOVE_PATH}/discard`}
            fields={{ round: move.round }}
            icon="trash-2"
            confirm={t('admin-moves.confirmDiscard')}
          >
            {t('admin-moves.discard')}
          </ActionButton>
        )}
      </PageHead>
      {uploadForm.message && upload}
      {move && isBusy && <Progress {...props} move={move} />}
      {move && state === 'previewed' && <Preview {...props} move={move} />}
      {move && state === 'done' && <Result {...props} move={move} />}
      {!uploadForm.message && upload}
      {!isBusy && toBring.length > 0 && <ToBring kinds={toBring} />}
      {!isBusy && runs.length > 0 && <Runs {...props} />}
    </>
  );
}
