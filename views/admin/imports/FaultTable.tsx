import type { ReactElement } from 'react';
import type { ImportReport } from '../../../src/shop/imports';
import { type Column, Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { sayOnScreen } from './wording';

type Faults = ImportReport['errors'];

export function FaultTable({ caption, faults }: { caption: string; faults: Faults }): ReactElement {
  const { t } = useLocale();
  const columns: Column<Faults[number]>[] = [
    { title: t('admin-imports.screen.row'), cell: (fault) => fault.row },
    { title: t('admin-imports.screen.column'), cell: (fault) => fault.column },
    {
      title: t('admin-imports.screen.cause'),
      cell: (fault) => <span className="import-text">{sayOnScreen(t, fault.cause)}</span>,
    },
  ];
  return <Table caption={caption} columns={columns} rows={faults} />;
}
