import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../src/common/dates';
import { Badge } from '../../src/ui/Badge';
import { EmptyState } from '../../src/ui/EmptyState';
import { type Column, Table } from '../../src/ui/Table';
import { useLocale } from '../../src/ui/locale';
import type { PointEntryJson } from '../../src/web/loyalty/answers';

export function HistoryTable({ entries }: { entries: PointEntryJson[] }): ReactElement {
  const { t } = useLocale();
  if (entries.length === 0) return <EmptyState icon="coins" title={t('loyalty.history.empty')} />;
  const columns: Column<PointEntryJson>[] = [
    {
      title: t('loyalty.history.date'),
      cell: (entry) => formatDateTime(Date.parse(entry.created_at)),
    },
    {
      title: t('loyalty.history.value'),
      isNumeric: true,
      cell: ({ value }) => (
        <Badge tone={value > 0 ? 'success' : 'neutral'}>{value > 0 ? `+${value}` : value}</Badge>
      ),
    },
    {
      title: t('loyalty.history.type'),
      cell: (entry) => t(`loyalty.history.kind.${entry.item_type}`),
    },
    { title: t('loyalty.history.item'), cell: (entry) => entry.item.name },
    {
      title: t('loyalty.history.expiration'),
      cell: ({ expiration }) => (expiration ? formatDate(expiration) : '–'),
    },
  ];
  return <Table caption={t('loyalty.history.title')} columns={columns} rows={entries} />;
}
