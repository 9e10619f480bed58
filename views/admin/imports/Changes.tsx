import type { ReactElement } from 'react';
import { isPresent } from '../../../src/common/lists';
import type { ProductChange, ProductFigures } from '../../../src/shop/imports';
import { Badge } from '../../../src/ui/Badge';
import { type Column, Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';

function Compared({ before, after }: { before?: string; after: string }): ReactElement {
  if (before === undefined || before === after) return <span>{after}</span>;
  return (
    <span>
      <del className="muted">{before}</del> → <strong>{after}</strong>
    </span>
  );
}

interface ChangesProps {
  changes: ProductChange[];
  title?: string;
  hint?: string;
}

export function Changes(props: ChangesProps): ReactElement {
  const { t, money } = useLocale();
  const {
    changes,
    title = t('admin-imports.changes.title'),
    hint = t('admin-imports.changes.hint'),
  } = props;
  const compared = (
    field: string,
    show: (figures: ProductFigures) => string,
  ): Column<ProductChange> => ({
    title: t(`admin-imports.productField.${field}`),
    isNumeric: field !== 'name',
    cell: ({ before, after }) => <Compared before={before && show(before)} after={show(after)} />,
  });
  const showPrices = ({ prices }: ProductFigures): string =>
    (['EUR', 'CZK'] as const)
      .flatMap((currency) => {
        const amount = prices[currency];
        return isPresent(amount) ? [money(amount, currency)] : [];
      })
      .join(' / ') || '–';
  const columns: Column<ProductChange>[] = [
    {
      title: t('admin-imports.productField.code'),
      cell: ({ code, before }) => (
        <span className="import-code">
          {code} {!before && <Badge tone="success">{t('admin-imports.changes.new')}</Badge>}
        </span>
      ),
    },
    compared('name', ({ name }) => name),
    compared('price', showPrices),
    compared('stock', ({ stock }) => String(stock ?? t('admin-imports.changes.untracked'))),
  ];
  return (
    <Panel title={title} hint={hint}>
      <Table caption={title} columns={columns} rows={changes} />
    </Panel>
  );
}
