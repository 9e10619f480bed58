import type { ReactElement } from 'react';
import type { Step } from '../../../src/common/periods';
import { MEASURES, type Measure, hasMargin, percentOf } from '../../../src/common/reports';
import type { Reconciliation, Timeline } from '../../../src/shop/reports';
import { Alert } from '../../../src/ui/Alert';
import { EmptyState } from '../../../src/ui/EmptyState';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { BarChart } from './BarChart';
import { BooksPanel } from './BooksPanel';
import { Change } from './Change';
import { type FrameProps, ReportFrame } from './ReportFrame';
import { formatStep, useFormats } from './wording';

interface Timelines {
  now: Timeline;
  before: Timeline;
  step: Step;
}

function useNote(measure: Measure, { total }: Timeline): string {
  const { t } = useLocale();
  const { euros, percent } = useFormats();
  const { revenue, goods, costed, margin, orders, returned } = total;
  const values = {
    revenue: { goods: euros(goods), rest: euros(revenue - goods) },
    margin: { share: percent(percentOf(margin, costed)), costed: euros(costed) },
    orders: { average: euros(Math.round(revenue / (orders || 1))) },
    returned: { share: percent(percentOf(returned, revenue + returned) ?? 0) },
  };
  if (measure === 'margin' && !hasMargin(total)) return t('admin-reports.noMargin');
  return t(`admin-reports.note.${measure}`, values[measure]);
}

function MeasureCard({
  measure,
  now,
  before,
  step,
}: Timelines & { measure: Measure }): ReactElement {
  const { t } = useLocale();
  const formats = useFormats();
  const format = (value: number): string => formats.measure(measure, value);
  const title = t(`admin-reports.measure.${measure}`);
  const [value, earlier] = [now.total[measure], before.total[measure]];
  const isKnown = measure !== 'margin' || hasMargin(now.total);
  const earlierText = t('admin-reports.before', { value: format(earlier) });
  const bars = now.steps.map((each, index) => ({
    name: formatStep(each, step),
    value: each[measure],
    before: before.steps[index]?.[measure],
  }));
  return (
    <section className="card stack tight" id={measure}>
      <h2>{title}</h2>
      <p className="row">
        <strong className="sales-total">{isKnown ? format(value) : '–'}</strong>
        {isKnown && <Change now={value} before={earlier} isLessBetter={measure === 'returned'} />}
        <small className="muted">{earlierText}</small>
      </p>
      <BarChart label={`${title}: ${format(value)}, ${earlierText}`} bars={bars} format={format} />
      <small className="muted">{useNote(measure, now)}</small>
    </section>
  );
}

function StepTable({ now, before, step }: Timelines): ReactElement {
  const { t } = useLocale();
  const { euros, measure: format } = useFormats();
  const rows = now.steps.map((each, index) => ({ ...each, before: before.steps[index] }));
  return (
    <details className="card">
      <summary>{t('admin-operations.figures')}</summary>
      <Table
        caption={t('admin-operations.figures')}
        rows={rows}
        columns={[
          { title: t('admin-reports.period'), cell: (row) => formatStep(row, step) },
          ...MEASURES.map((measure) => ({
            title: t(`admin-reports.measure.${measure}`),
            isNumeric: true,
            cell: (row: (typeof rows)[number]) => format(measure, row[measure]),
          })),
          {
            title: t('admin-reports.revenueBefore'),
            isNumeric: true,
            cell: (row) => (row.before ? euros(row.before.revenue) : '–'),
          },
        ]}
      />
    </details>
  );
}

function Gaps({ now, before }: Timelines): ReactElement {
  const { t } = useLocale();
  const { euros, percent } = useFormats();
  const { goods, costed } = now.total;
  const share = percent(percentOf(goods - costed, goods));
  const count = now.unvalued + before.unvalued;
  return (
    <>
      {goods !== costed && (
        <Alert>{t('admin-reports.uncosted', { amount: euros(goods - costed), share })}</Alert>
      )}
      {count > 0 && <Alert tone="warning">{t('admin-reports.unvalued', { orders: count })}</Alert>}
    </>
  );
}

export function OverviewPage({
  frame,
  books,
  ...timelines
}: Timelines & { frame: FrameProps; books?: Reconciliation }): ReactElement {
  const { t } = useLocale();
  const totals = [timelines.now.total, timelines.before.total];
  const isEmpty = totals.every((total) => MEASURES.every((measure) => total[measure] === 0));
  return (
    <ReportFrame {...frame}>
      <Gaps {...timelines} />
      {isEmpty ? (
        <div className="card">
          <EmptyState icon="chart-column" title={t('admin-reports.empty')} />
        </div>
      ) : (
        <>
          <div className="report-cards">
            {MEASURES.map((measure) => (
              <MeasureCard key={measure} measure={measure} {...timelines} />
            ))}
          </div>
          <StepTable {...timelines} />
        </>
      )}
      <BooksPanel books={books} choices={frame.choices} />
    </ReportFrame>
  );
}
