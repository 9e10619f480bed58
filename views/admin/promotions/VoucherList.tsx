import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import { withQuery } from '../../../src/common/paths';
import type { ListedVoucher, VoucherState } from '../../../src/shop/promotions';
import { Badge } from '../../../src/ui/Badge';
import { Button, LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { type ListColumn, RecordLink, RecordList, type RecordListProps } from '../core';

type Row = ListedVoucher & { title: string };

const STATES: VoucherState[] = ['valid', 'used', 'expired', 'off'];

function useColumns(path: string): ListColumn<Row>[] {
  const { t, href, money } = useLocale();
  const turnoverOf = (row: Row): string =>
    money(row.turnover_eur, 'EUR') +
    (row.turnover_czk ? ` + ${money(row.turnover_czk, 'CZK')}` : '');
  return [
    {
      title: t('admin-promotions.vouchers.code'),
      sort: 'code',
      cell: (row) => (
        <span>
          <RecordLink path={path} id={row.id}>
            {row.code}
          </RecordLink>{' '}
          {row.account_id !== null && <Badge>{t('admin-promotions.vouchers.personal')}</Badge>}
        </span>
      ),
    },
    { title: t('admin-promotions.terms.title'), cell: (row) => row.title },
    {
      title: t('admin-promotions.vouchers.note'),
      cell: ({ note }) =>
        note ? <a href={href(withQuery(path, { batch: note }))}>{note}</a> : '–',
    },
    {
      title: t('admin-promotions.vouchers.until'),
      sort: 'until',
      cell: (row) => (row.date_to ? formatDate(row.date_to) : '–'),
    },
    {
      title: t('admin-promotions.vouchers.uses'),
      sort: 'uses',
      isNumeric: true,
      cell: (row) => `${row.uses} / ${row.max_uses ?? '∞'}`,
    },
    {
      title: t('admin-promotions.vouchers.turnover'),
      sort: 'turnover',
      isNumeric: true,
      cell: turnoverOf,
    },
    {
      title: t('admin.record.state'),
      cell: ({ state }) => (
        <Badge tone={state === 'valid' ? 'success' : 'neutral'}>
          {t(`admin-promotions.state.${state}`)}
        </Badge>
      ),
    },
  ];
}

export function VoucherList(props: RecordListProps<Row>): ReactElement {
  const { t, href } = useLocale();
  const { path } = props;
  const { batch, account } = props.query.filters;
  const states = STATES.map((value) => ({ value, label: t(`admin-promotions.state.${value}`) }));
  const actions = batch ? (
    <LinkButton icon="download" href={href(withQuery(`${path}/csv`, { batch }))}>
      {t('admin-promotions.batch.download')}
    </LinkButton>
  ) : (
    <LinkButton icon="copy" href={href(`${path}/batch`)}>
      {t('admin-promotions.batch.title')}
    </LinkButton>
  );
  const controls = (
    <>
      <Button size="small" name="active" value="0">
        {t('admin-promotions.vouchers.switchOff')}
      </Button>
      <Button size="small" name="active" value="1">
        {t('admin-promotions.vouchers.switchOn')}
      </Button>
    </>
  );
  return (
    <RecordList
      {...props}
      icon="ticket"
      back={batch || account ? path : undefined}
      actions={actions}
      columns={useColumns(path)}
      tabs={{
        name: 'state',
        label: t('admin.record.state'),
        options: [{ value: '', label: t('admin.list.all') }, ...states],
      }}
      bulk={{
        action: `${path}/switch`,
        idOf: (row) => row.id,
        nameOf: (row) => row.code,
        controls,
      }}
    />
  );
}
