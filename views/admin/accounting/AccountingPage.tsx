import type { ReactElement } from 'react';
import {
  DOCUMENT_FORMATS,
  type Month,
  type MonthPart,
  formatMonth,
  monthTablesOf,
} from '../../../src/common/accounting';
import { withQuery } from '../../../src/common/paths';
import { say } from '../../../src/common/phrases';
import type { OssWarning, VatSummary } from '../../../src/shop/accounting';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { MissingDetails } from './MissingDetails';
import { VatPanel } from './VatPanel';

const PATH = '/admin/accounting';

interface AccountingProps {
  month: Month;
  months: Month[];
  /** It has not ended yet. */
  isOpen: boolean;
  summary: VatSummary;
  ossWarning: OssWarning | undefined;
  isRateMissing: boolean;
  missingDetails: string;
  hasWaitingPayments: boolean;
  hasGiftCards: boolean;
  /** Only their documents go into the month's UBL files. */
  hasBusinessBuyer: boolean;
}

function MonthChoice({ month, months }: AccountingProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <form className="row accounting-month" action={href(PATH)}>
      <select name="month" aria-label={t('admin-accounting.month')} defaultValue={month}>
        {months.map((value) => (
          <option key={value} value={value}>
            {formatMonth(value)}
          </option>
        ))}
      </select>
      <Button>{t('admin-accounting.show')}</Button>
    </form>
  );
}

function Warnings(props: AccountingProps): ReactElement {
  const { ossWarning, isRateMissing, hasWaitingPayments, isOpen } = props;
  const { t, href } = useLocale();
  return (
    <>
      {ossWarning && (
        <Alert tone={ossWarning.isPassed ? 'danger' : 'warning'}>
          {say(t, ossWarning.phrase)} {t('admin-accounting.oss.advice')}
        </Alert>
      )}
      <MissingDetails missing={props.missingDetails} />
      {isRateMissing && (
        <Alert tone="warning">
          {t('admin-accounting.waiting')}{' '}
          <a href={href('/admin/invoices')}>{t('admin-accounting.enterRate')}</a>
        </Alert>
      )}
      {hasWaitingPayments && (
        <Alert tone="warning">
          {t('admin-accounting.unpaired')} <a href={href('/admin/bank')}>{t('admin.nav.bank')}</a>
        </Alert>
      )}
      {isOpen && <Alert>{t('admin-accounting.open')}</Alert>}
    </>
  );
}

function Downloads({ month, parts }: { month: Month; parts: MonthPart[] }): ReactElement {
  const { t, href } = useLocale();
  return (
    <ul className="bare-list accounting-files">
      {parts.map((part) => (
        <li key={part}>
          <LinkButton
            look={part === 'all' ? 'primary' : 'secondary'}
            icon="download"
            href={href(withQuery(`${PATH}/${part}`, { month }))}
          >
            {t(`admin-accounting.part.${part}`)}
          </LinkButton>
          <small className="muted">{t(`admin-accounting.hint.${part}`)}</small>
        </li>
      ))}
    </ul>
  );
}

export function AccountingPage(props: AccountingProps): ReactElement {
  const { t } = useLocale();
  const { month, summary } = props;
  const filled = DOCUMENT_FORMATS.filter((format) => format !== 'ubl' || props.hasBusinessBuyer);
  const formats: MonthPart[] = summary.rows.length > 0 ? ['pohoda', ...filled] : [];
  return (
    <>
      <PageHead title={t('admin.nav.accounting')}>
        <MonthChoice {...props} />
      </PageHead>
      <Warnings {...props} />
      <VatPanel month={month} summary={summary} />
      <Panel title={t('admin-accounting.files', { month: formatMonth(month) })}>
        <Downloads
          month={month}
          parts={['all', ...formats, ...monthTablesOf(props.hasGiftCards)]}
        />
      </Panel>
    </>
  );
}
