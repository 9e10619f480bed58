import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import { say } from '../../../src/common/phrases';
import type { BooksCheck, Disagreement } from '../../../src/shop/books';
import { Alert } from '../../../src/ui/Alert';
import { FormButton } from '../../../src/ui/Button';
import { EmptyState } from '../../../src/ui/EmptyState';
import { Form } from '../../../src/ui/Form';
import { TextField, useField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, Entry, PageHead, Panel } from '../core';

interface BooksProps {
  check?: BooksCheck;
  isRunning: boolean;
  /** At so many disagreements a check stops. */
  most: number;
  refused?: FormState;
}

const PATH = '/admin/books';

function RecordLink({ phrase, path = PATH }: Omit<Disagreement, 'key'>): ReactElement {
  const { t, href } = useLocale();
  return <a href={href(path)}>{say(t, phrase)}</a>;
}

function Choices({ disagreements }: BooksCheck): ReactElement {
  const { t } = useLocale();
  const label = t('admin-books.accept.choose');
  const { value, control, notes } = useField({ name: 'keys', label });
  const chosen = [value].flat();
  return (
    <div id={control.id} className="field">
      <ol className="bare-list entries">
        {disagreements.map(({ key, phrase, path }, index) => (
          <Entry key={index} name={<RecordLink phrase={phrase} path={path} />}>
            <label className="check">
              <input
                type="checkbox"
                name="keys"
                value={key}
                defaultChecked={chosen.includes(key)}
                aria-label={`${label}: ${say(t, phrase)}`}
              />
              <span>{label}</span>
            </label>
          </Entry>
        ))}
      </ol>
      {notes}
    </div>
  );
}

function Result({ check, most, refused }: BooksProps & { check: BooksCheck }): ReactElement {
  const { t, href } = useLocale();
  const total = check.disagreements.length;
  const time = t('admin-books.checkedAt', { time: formatDateTime(check.checked_at) });
  const cut = !check.isComplete && <p className="muted">{t('admin-books.cut', { total: most })}</p>;
  if (total === 0) {
    const title = t(check.accepted.length > 0 ? 'admin-books.nothingNew' : 'admin-books.agree');
    return (
      <div className="card">
        <EmptyState icon="circle-check" title={title} text={time} />
        {cut}
      </div>
    );
  }
  return (
    <Panel title={t('admin-books.disagree', { total })} hint={time}>
      <Alert tone="warning">{t('admin-books.advice')}</Alert>
      <Form action={href(`${PATH}/accept`)} state={refused}>
        <Choices {...check} />
        {cut}
        <TextField
          name="reason"
          label={t('admin-books.accept.reason')}
          hint={t('admin-books.accept.hint')}
        />
        <FormButton>{t('admin-books.accept.submit')}</FormButton>
      </Form>
    </Panel>
  );
}

function Accepted({ accepted }: BooksCheck): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-books.accepted', { total: accepted.length })}>
      <ol className="bare-list entries">
        {accepted.map(({ key, phrase, path, reason, accepted_at }, index) => (
          <Entry
            key={index}
            name={<RecordLink phrase={phrase} path={path} />}
            note={`${formatDateTime(accepted_at)} · ${reason}`}
          >
            <ActionButton action={`${PATH}/withdraw`} fields={{ key }} size="small">
              {t('admin-books.accept.withdraw')}
            </ActionButton>
          </Entry>
        ))}
      </ol>
    </Panel>
  );
}

export function BooksPage(props: BooksProps): ReactElement {
  const { check, isRunning } = props;
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.books')}>
        <ActionButton action={`${PATH}/check`} look="primary" icon="refresh-cw">
          {t('admin-books.checkNow')}
        </ActionButton>
      </PageHead>
      <p className="muted">{t('admin-books.intro')}</p>
      {isRunning && (
        <Alert>
          {t('admin-books.running')} <a href={href(PATH)}>{t('admin-books.reload')}</a>
        </Alert>
      )}
      {check ? (
        <Result {...props} check={check} />
      ) : (
        <div className="card">
          <EmptyState icon="clock" title={t('admin-books.never')} />
        </div>
      )}
      {check && check.accepted.length > 0 && <Accepted {...check} />}
    </>
  );
}
