import type { ReactElement } from 'react';
import { formatMonth } from '../../../src/common/accounting';
import { withQuery } from '../../../src/common/paths';
import { monthOf } from '../../../src/common/periods';
import type { Reconciliation } from '../../../src/shop/reports';
import { Facts } from '../../../src/ui/Facts';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';
import type { ReportChoices } from './ReportFrame';
import { REPORTS, useFormats } from './wording';

interface BooksProps {
  /** Only for a month. */
  books?: Reconciliation;
  choices: ReportChoices;
}

function Steps({ books }: { books: Reconciliation }): ReactElement {
  const { t } = useLocale();
  const { euros } = useFormats();
  const { revenue, differences, base, giftCards, alignment } = books;
  const signed = (amount: number): string => (amount > 0 ? '+' : '') + euros(amount);
  const text = (key: string): string => t(`admin-reports.books.${key}`);
  return (
    <Facts
      facts={[
        { label: text('revenue'), value: euros(revenue) },
        ...differences.map(({ reason, amount, orders }) => ({
          label: `${text(reason)} (${t('admin-reports.books.orders', { orders })})`,
          value: signed(amount),
        })),
        { label: text('base'), value: euros(base), isTotal: true },
        giftCards !== 0 && { label: text('giftCards'), value: signed(giftCards) },
        alignment !== 0 && { label: text('alignment'), value: signed(alignment) },
        (giftCards !== 0 || alignment !== 0) && {
          label: text('all'),
          value: euros(base + giftCards + alignment),
        },
      ]}
    />
  );
}

export function BooksPanel({ books, choices }: BooksProps): ReactElement {
  const { t, href } = useLocale();
  const month = formatMonth(choices.from.slice(0, 7));
  const isEqual = books?.differences.length === 0;
  return (
    <div id="books" className="report-books">
      <Panel
        title={t('admin-reports.books.title')}
        hint={t(`admin-reports.books.${isEqual ? 'equal' : 'why'}`)}
      >
        {books && <Steps books={books} />}
        {books?.isEstimate && <small>{t('admin-reports.books.estimate')}</small>}
        {books && choices.old && <small>{t('admin-reports.books.withoutOld')}</small>}
        <p>
          {books ? (
            <a href={href(withQuery('/admin/accounting', { month: books.month }))}>
              {t('admin-accounting.summary', { month })}
            </a>
          ) : (
            <a href={`${href(withQuery(REPORTS, { ...monthOf(choices.from) }))}#books`}>
              {t('admin-reports.books.show', { month })}
            </a>
          )}
        </p>
      </Panel>
    </div>
  );
}
