import type { ReactElement, ReactNode } from 'react';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { formatQuantity } from '../../../src/common/measures';
import { fromThousandths } from '../../../src/common/quantities';
import { type Breakdown, type Figures, hasMargin, percentOf } from '../../../src/common/reports';
import type { BreakdownRow } from '../../../src/shop/reports';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, type ListColumn } from '../core';
import { Change } from './Change';
import { type FrameProps, ReportFrame } from './ReportFrame';
import { REPORTS, useFormats } from './wording';

interface BreakdownProps {
  frame: FrameProps;
  by: Breakdown;
  query: ListQuery;
  list: Paged<BreakdownRow>;
  /** Of the whole period, whatever is searched for. */
  total: Figures;
}

function Noted({ note, children }: { note?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <span className="report-cell">
      <span>{children}</span>
      {note && <small className="muted">{note}</small>}
    </span>
  );
}

/** It repeats the row's figures, so a screen reader passes it by. */
function RowBar({ row, highest }: { row: BreakdownRow; highest: number }): ReactElement {
  const widthOf = ({ revenue }: Figures): number => Math.max(0, percentOf(revenue, highest) ?? 0);
  return (
    <svg className="row-bar" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      <rect width={widthOf(row.now)} height={6} />
      <polyline points={`0,9 ${widthOf(row.before)},9`} />
    </svg>
  );
}

function useColumns({ by, list, total }: BreakdownProps): ListColumn<BreakdownRow>[] {
  const { t, href, language } = useLocale();
  const { euros, percent, measure } = useFormats();
  const highest = Math.max(
    ...list.items.flatMap(({ now, before }) => [now.revenue, before.revenue]),
  );
  const earlier = (value: string): string => t('admin-reports.before', { value });
  const figure = (
    sort: string,
    cell: (row: BreakdownRow) => ReactNode,
  ): ListColumn<BreakdownRow> => ({
    title: t(`admin-reports.measure.${sort}`),
    sort,
    isNumeric: true,
    cell,
  });
  const quantity = figure('quantity', ({ now, sold_by }) =>
    sold_by ? formatQuantity({ quantity: fromThousandths(now.quantity), sold_by }, language) : '–',
  );
  function marginNote({ margin, costed, goods }: Figures): string {
    const share = percent(percentOf(margin, costed));
    if (costed === goods) return share;
    return t('admin-reports.partMargin', { share, known: percent(percentOf(costed, goods)) });
  }
  return [
    {
      title: t(`admin-reports.column.${by}`),
      cell: (row) => (
        <span className="report-cell report-name">
          {row.path ? <a href={href(row.path)}>{row.name}</a> : <span>{row.name}</span>}
          <RowBar row={row} highest={highest} />
        </span>
      ),
    },
    figure('revenue', ({ now }) => (
      <Noted note={percent(percentOf(now.revenue, total.revenue))}>{euros(now.revenue)}</Noted>
    )),
    figure('change', ({ now, before }) => (
      <Noted note={earlier(euros(before.revenue))}>
        <Change now={now.revenue} before={before.revenue} />
      </Noted>
    )),
    figure('margin', ({ now }) =>
      hasMargin(now) ? <Noted note={marginNote(now)}>{euros(now.margin)}</Noted> : '–',
    ),
    figure('orders', ({ now, before }) => (
      <Noted note={earlier(measure('orders', before.orders))}>
        {measure('orders', now.orders)}
      </Noted>
    )),
    ...(by === 'product' ? [quantity] : []),
    figure('returned', ({ now: { returned, revenue } }) =>
      returned === 0 ? (
        '–'
      ) : (
        <Noted note={percent(percentOf(returned, revenue + returned))}>{euros(returned)}</Noted>
      ),
    ),
  ];
}

export function BreakdownPage(props: BreakdownProps): ReactElement {
  const { t } = useLocale();
  const { euros, measure } = useFormats();
  const { frame, by, query, list, total } = props;
  const totals = t('admin-reports.totals', {
    revenue: euros(total.revenue),
    margin: hasMargin(total) ? euros(total.margin) : '–',
    orders: measure('orders', total.orders),
    returned: euros(total.returned),
  });
  return (
    <ReportFrame {...frame}>
      <AdminList
        path={REPORTS}
        caption={t(`admin-reports.tab.${by}`)}
        query={query}
        list={list}
        columns={useColumns(props)}
        searchHint={t(`admin-reports.column.${by}`)}
        empty={{ icon: 'chart-column', title: t('admin-reports.empty') }}
        footer={
          <p className="report-cell">
            <strong>{totals}</strong>
            <small className="muted">{t(`admin-reports.hint.${by}`)}</small>
          </p>
        }
      />
    </ReportFrame>
  );
}
