import type { ReactElement } from 'react';
import type { Day } from '../../../src/common/dates';
import { sum } from '../../../src/common/money';
import type { SalesPeriod } from '../../../src/shop/reports';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';

interface SalesChartProps {
  title: string;
  periods: SalesPeriod[];
  nameOf: (start: Day) => string;
}

const SLOT = 10;
const HEIGHT = 100;

export function SalesChart({ title, periods, nameOf }: SalesChartProps): ReactElement {
  const { t, money } = useLocale();
  const euros = (amount: number): string => money(amount, 'EUR');
  const highest = Math.max(...periods.map((period) => period.amount));
  const total = euros(sum(periods.map((period) => period.amount)));
  const orders = sum(periods.map((period) => period.orders));
  const ends = [...periods.slice(0, 1), ...periods.slice(-1)];
  return (
    <Panel
      title={title}
      hint={t('admin-operations.salesHint', { orders })}
      actions={<strong className="sales-total">{total}</strong>}
    >
      <div className="sales-chart">
        <small className="muted">{euros(highest)}</small>
        <svg
          viewBox={`0 0 ${periods.length * SLOT} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`${title}: ${total}`}
        >
          {periods.map(({ start, amount }, index) => {
            const height = Math.round((amount / (highest || 1)) * HEIGHT);
            return (
              <rect
                key={start}
                x={index * SLOT + 1}
                y={HEIGHT - height}
                width={SLOT - 2}
                height={height}
              >
                <title>{`${nameOf(start)}: ${euros(amount)}`}</title>
              </rect>
            );
          })}
        </svg>
        <small className="row between muted">
          {ends.map(({ start }) => (
            <span key={start}>{nameOf(start)}</span>
          ))}
        </small>
      </div>
      <details>
        <summary>{t('admin-operations.figures')}</summary>
        <Table
          caption={title}
          rows={[...periods].reverse()}
          columns={[
            { title: t('admin-orders.column.date'), cell: (row) => nameOf(row.start) },
            { title: t('admin.nav.orders'), isNumeric: true, cell: (row) => row.orders },
            {
              title: t('admin-orders.column.total'),
              isNumeric: true,
              cell: (row) => euros(row.amount),
            },
          ]}
        />
      </details>
    </Panel>
  );
}
