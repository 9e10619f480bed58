import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { sum } from '../../../src/common/money';
import type { ChangeState } from '../../../src/shop/journal';
import type { LineCounts, LineState, MoveCheck, MoveLine } from '../../../src/shop/move-check';
import { Alert } from '../../../src/ui/Alert';
import { FormButton, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { MOVE_CHECK_PATH as PATH, REDIRECTS_PATH } from '../redirects/paths';
import { LineList } from './LineList';

export const SHOWN_STATES: LineState[] = ['proposed', 'missing', 'differs', 'absent', 'found'];

interface Result {
  check: MoveCheck;
  counts: LineCounts;
  query: ListQuery;
  list: Paged<MoveLine>;
  /** The tab that opens by itself, and the one that is open. */
  first: LineState;
  shown: LineState;
  changeState?: ChangeState;
}

function Progress({ check, counts }: Result): ReactElement {
  const { t } = useLocale();
  const total = sum(Object.values(counts));
  const left = counts.waiting + counts.item + (check.state === 'redirecting' ? counts.proposed : 0);
  const title = t('admin-move-check.working');
  return (
    <Panel title={title} hint={t('admin-imports.progress.hint')}>
      <progress className="import-progress" aria-label={title} value={total - left} max={total} />
      <p role="status">{t('admin-move-check.progress', { done: total - left, total })}</p>
    </Panel>
  );
}

function Verdict({ check, counts, changeState }: Result): ReactElement {
  const { t, href } = useLocale();
  const { found, proposed, missing, same, differs, absent } = counts;
  const [total, items] = [found + proposed + missing, same + differs + absent];
  const isWhole = found === total && same === items && changeState !== 'undone';
  return (
    <Panel title={formatDateTime(check.created_at)} hint={check.name}>
      <Alert tone={isWhole ? 'success' : 'warning'}>
        {t('admin-move-check.addresses', { found, total })}
        {items > 0 && ` ${t('admin-move-check.items', { same, total: items })}`}
        {changeState === 'undone' && ` ${t('admin-move-check.undone')}`}
      </Alert>
      {found < total && <p className="muted">{t('admin-move-check.advice')}</p>}
      <div className="row">
        {proposed > 0 && (
          <ActionButton
            action={`${PATH}/take`}
            fields={{ id: check.id }}
            look="primary"
            icon="check"
          >
            {t('admin-move-check.take', { number: proposed })}
          </ActionButton>
        )}
        <ActionButton action={`${PATH}/again`} fields={{ id: check.id }} icon="refresh-cw">
          {t('admin-move-check.again')}
        </ActionButton>
        {changeState === 'done' && (
          <LinkButton href={href(`/admin/undo/${check.change_id}`)}>
            {t('admin-move-check.undo')}
          </LinkButton>
        )}
      </div>
    </Panel>
  );
}

function Outcome(result: Result): ReactElement {
  const { t } = useLocale();
  const { counts, first, shown } = result;
  const tabs = SHOWN_STATES.filter((state) => counts[state] > 0 || state === shown).map(
    (state) => ({
      value: state === first ? '' : state,
      label: t(`admin-move-check.state.${state}`),
      count: counts[state],
    }),
  );
  return (
    <>
      <Verdict {...result} />
      <LineList query={result.query} list={result.list} shown={shown} tabs={tabs} />
    </>
  );
}

export function MoveCheckPage({
  form,
  result,
}: {
  form: FormState;
  result?: Result;
}): ReactElement {
  const { t, href } = useLocale();
  const isBusy = result && result.check.state !== 'done';
  const upload = (
    <Form id="upload" action={href(PATH)} encType="multipart/form-data" state={form}>
      <Panel title={t('admin-move-check.new')} hint={t('admin-move-check.about')}>
        <TextField
          name="file"
          type="file"
          multiple
          accept=".xml,.gz,.txt"
          label={t('admin-move-check.files')}
          hint={t('admin-move-check.filesHint')}
        />
        <div className="row">
          <FormButton look={result ? 'secondary' : 'primary'} icon="upload">
            {t('admin-move-check.start')}
          </FormButton>
        </div>
      </Panel>
    </Form>
  );
  return (
    <>
      <PageHead title={t('admin-move-check.title')} back={REDIRECTS_PATH} />
      {form.message && upload}
      {result && (isBusy ? <Progress {...result} /> : <Outcome {...result} />)}
      {!form.message && !isBusy && upload}
    </>
  );
}
