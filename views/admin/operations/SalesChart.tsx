import type { ReactElement } from 'react';
import type { Step } from '../../../src/common/periods';
import type { Timeline } from '../../../src/shop/reports';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';
import { BarChart, formatStep } from '../reports';

interface SalesChartProps {
  title: string;
  timeline: Timeline;
  step: Step;
}

export function SalesChart({ title, timeline, step }: SalesChartProps): ReactElement {
  const { t, money } = useLocale();
  const euros = (amount: number): string => money(amount, 'EUR');
  const total = euros(timeline.total.revenue);
  const bars = timeline.steps.map((each) => ({
    name: formatStep(each, step),
    value: each.revenue,
    orders: each.orders,
  }));
  return (
    <Panel
      title={title}
      hint={t('admin-operations.salesHint', { orders: timeline.total.orders })}
      actions={<strong className="sales-total">{total}</strong>}
    >
      <BarChart label={`${title}: ${total}`} bars={bars} format={euros} />
      <details>
        <summary>{t('admin-operations.figures')}</summary>
        <Table
          caption={title}
          rows={[...bars].reverse()}
          columns={[
            { title: t('admin-orders.column.date'), cell: (row) => row.name },
            { title: t('admin.nav.orders'), isNumeric: true, cell: (row) => row.orders },
            {
              title: t('admin-reports.measure.revenue'),
              isNumeric: true,
              cell: (row) => euros(row.value),
            },
          ]}
        />
      </details>
    </Panel>
  );
}
