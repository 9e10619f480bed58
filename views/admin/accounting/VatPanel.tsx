import type { ReactElement } from 'react';
import { type Month, formatMonth } from '../../../src/common/accounting';
import type { VatRow, VatSummary } from '../../../src/shop/accounting';
import { EmptyState } from '../../../src/ui/EmptyState';
import { type Column, Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';

function useColumns(rows: VatRow[]): Column<VatRow>[] {
  const { t, money } = useLocale();
  const figure = (key: string, cell: (row: VatRow) => string): Column<VatRow> => ({
    title: t(`admin-accounting.column.${key}`),
    isNumeric: true,
    cell,
  });
  const inEuros = [
    figure('netInEuros', ({ netInEuros }) =>
      netInEuros === null ? t('admin-accounting.noRate') : money(netInEuros, 'EUR'),
    ),
    figure('vatInEuros', (row) => money(row.vatInEuros, 'EUR')),
  ];
  return [
    {
      title: t('admin-accounting.column.regime'),
      cell: (row) => t(`admin-accounting.regime.${row.regime}`),
    },
    { title: t('admin-accounting.column.country'), cell: (row) => t(`ui.country.${row.country}`) },
    figure('rate', ({ rate, isGiftCards }) =>
      rate === null
        ? t(`admin-accounting.${isGiftCards ? 'giftCards' : 'alignment'}`)
        : `${rate}\u00a0%`,
    ),
    figure('net', (row) => money(row.net, row.currency)),
    figure('vat', (row) => money(row.vat, row.currency)),
    ...(rows.some((row) => row.currency !== 'EUR') ? inEuros : []),
  ];
}

export function VatPanel({ month, summary }: { month: Month; summary: VatSummary }): ReactElement {
  const { t, money } = useLocale();
  const { rows, invoices, creditNotes } = summary;
  const columns = useColumns(rows);
  const title = t('admin-accounting.summary', { month: formatMonth(month) });
  if (rows.length === 0) {
    return (
      <Panel title={title}>
        <EmptyState icon="receipt" title={t('admin-accounting.empty')} />
      </Panel>
    );
  }
  return (
    <Panel title={title} hint={t('admin-accounting.summaryHint')}>
      <Table caption={title} columns={columns} rows={rows} />
      <p className="row between">
        <span className="muted">{t('admin-accounting.counts', { invoices, creditNotes })}</span>
        <strong>{t('admin-accounting.totalVat', { vat: money(summary.vatInEuros, 'EUR') })}</strong>
      </p>
    </Panel>
  );
}
