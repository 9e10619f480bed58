import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import { say } from '../../../src/common/phrases';
import type { BooksCheck } from '../../../src/shop/books';
import { Alert } from '../../../src/ui/Alert';
import { EmptyState } from '../../../src/ui/EmptyState';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, Entry, PageHead, Panel } from '../core';

interface BooksProps {
  check?: BooksCheck;
  isRunning: boolean;
  /** The check stopped before its end. */
  isCut: boolean;
}

const PATH = '/admin/books';

function Result({ check, isCut }: { check: BooksCheck; isCut: boolean }): ReactElement {
  const { t, href } = useLocale();
  const total = check.disagreements.length;
  const time = t('admin-books.checkedAt', { time: formatDateTime(check.checked_at) });
  if (total === 0)
    return (
      <div className="card">
        <EmptyState icon="circle-check" title={t('admin-books.agree')} text={time} />
      </div>
    );
  return (
    <Panel title={t('admin-books.disagree', { total })} hint={time}>
      <Alert tone="warning">{t('admin-books.advice')}</Alert>
      <ol className="bare-list entries">
        {check.disagreements.map(({ phrase, path = PATH }, index) => (
          <Entry key={index} name={<a href={href(path)}>{say(t, phrase)}</a>} />
        ))}
      </ol>
      {isCut && <p className="muted">{t('admin-books.cut', { total })}</p>}
    </Panel>
  );
}

export function BooksPage({ check, isRunning, isCut }: BooksProps): ReactElement {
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
        <Result check={check} isCut={isCut} />
      ) : (
        <div className="card">
          <EmptyState icon="clock" title={t('admin-books.never')} />
        </div>
      )}
    </>
  );
}
