import type { ReactElement, ReactNode } from 'react';
import { type Day, addDays } from '../../../src/common/dates';
import { withQuery } from '../../../src/common/paths';
import { type Period, monthOf, yearBefore } from '../../../src/common/periods';
import { BREAKDOWNS, type Breakdown } from '../../../src/common/reports';
import type { Scope } from '../../../src/shop/reports';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { PageHead } from '../core';
import { REPORTS, formatPeriod } from './wording';

/** As the address has them. */
export interface ReportChoices extends Period {
  by?: Breakdown;
  compare?: 'year';
  old?: '1';
}

export interface FrameProps {
  choices: ReportChoices;
  today: Day;
  hasOldOrders: boolean;
  /** Missing while the period is refused. */
  scope?: Scope;
  fault?: string;
  filePath?: string;
}

function presetsOf(today: Day): Record<string, ReportChoices> {
  const year = today.slice(0, 4);
  return {
    days: { from: addDays(today, -29), to: today },
    month: { from: monthOf(today).from, to: today },
    lastMonth: monthOf(today, -1),
    year: { from: `${year}-01-01`, to: today, compare: 'year' },
    lastYear: yearBefore({ from: `${year}-01-01`, to: `${year}-12-31` }),
  };
}

function PeriodForm({ choices, today, hasOldOrders, fault }: FrameProps): ReactElement {
  const { t, href } = useLocale();
  const { by, old, from, to, compare } = choices;
  return (
    <form className="card stack report-period" action={href(REPORTS)}>
      <nav className="row" aria-label={t('admin-reports.period')}>
        {Object.entries(presetsOf(today)).map(([name, preset]) => (
          <a
            key={name}
            className="chip"
            href={href(withQuery(REPORTS, { by, old, ...preset }))}
            aria-current={preset.from === from && preset.to === to ? 'true' : undefined}
          >
            {t(`admin-reports.preset.${name}`)}
          </a>
        ))}
      </nav>
      {fault && <Alert tone="danger">{fault}</Alert>}
      {by && <input type="hidden" name="by" value={by} />}
      <div className="report-choices">
        {(['from', 'to'] as const).map((name) => (
          <div key={name} className="field">
            <label htmlFor={name}>{t(`admin-reports.${name}`)}</label>
            <input id={name} name={name} type="date" defaultValue={choices[name]} required />
          </div>
        ))}
        <div className="field">
          <label htmlFor="compare">{t('admin-reports.compare')}</label>
          <select id="compare" name="compare" defaultValue={compare}>
            <option value="">{t('admin-reports.withBefore')}</option>
            <option value="year">{t('admin-reports.withYear')}</option>
          </select>
        </div>
        {hasOldOrders && (
          <label className="check">
            <input type="checkbox" name="old" value="1" defaultChecked={Boolean(old)} />
            <span>{t('admin-reports.withOld')}</span>
          </label>
        )}
        <Button look="primary">{t('admin-accounting.show')}</Button>
      </div>
    </form>
  );
}

export function ReportFrame(props: FrameProps & { children?: ReactNode }): ReactElement {
  const { t, href } = useLocale();
  const { choices, scope, filePath, children } = props;
  return (
    <>
      <PageHead title={t('admin.nav.reports')}>
        {filePath && (
          <LinkButton icon="download" href={href(filePath)}>
            {t('admin-reports.download')}
          </LinkButton>
        )}
      </PageHead>
      <PeriodForm {...props} />
      <nav className="tabs" aria-label={t('admin.nav.reports')}>
        {[undefined, ...BREAKDOWNS].map((by) => (
          <a
            key={by ?? ''}
            href={href(withQuery(REPORTS, { ...choices, by }))}
            aria-current={by === choices.by ? 'page' : undefined}
          >
            {t(`admin-reports.tab.${by ?? 'overview'}`)}
          </a>
        ))}
      </nav>
      {scope && (
        <p className="row report-legend">
          <span className="now">{formatPeriod(scope.period)}</span>
          <span className="before">
            {t('admin-reports.against', { period: formatPeriod(scope.before) })}
          </span>
          <span className="muted">{t('admin-reports.amounts')}</span>
        </p>
      )}
      {children}
    </>
  );
}
