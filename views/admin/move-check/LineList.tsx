import type { ReactElement } from 'react';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { LineState, MoveLine } from '../../../src/shop/move-check';
import { Button } from '../../../src/ui/Button';
import { PostForm } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, type ListColumn, RecordLink } from '../core';
import { MOVE_CHECK_PATH as PATH } from '../redirects/paths';

function TargetForm({ line }: { line: MoveLine }): ReactElement {
  const { t, href } = useLocale();
  return (
    <PostForm action={href(`${PATH}/target`)} className="row one-line move-target">
      <input type="hidden" name="id" value={line.id} />
      <input
        name="target"
        defaultValue={line.target}
        aria-label={`${t('admin-redirects.target')}: ${line.address}`}
      />
      <Button icon="check" label={t('admin-move-check.saveTarget')} />
    </PostForm>
  );
}

function useColumns(state: LineState): ListColumn<MoveLine>[] {
  const { t, money } = useLocale();
  const title = t('admin-redirects.source');
  if (state === 'found') {
    // Two slashes at the start would lead to another site.
    const pathOf = ({ address }: MoveLine): string => address.replace(/^\/*/, '/');
    const cell = (line: MoveLine): ReactElement => (
      <a className="redirect-address" href={pathOf(line)}>
        {line.address}
      </a>
    );
    return [{ title, cell }];
  }
  if (state === 'proposed' || state === 'missing') {
    return [
      { title, cell: (line) => <span className="redirect-address">{line.address}</span> },
      { title: t('admin-redirects.target'), cell: (line) => <TargetForm line={line} /> },
    ];
  }
  const priceOf = ({ item }: MoveLine, price?: number | null): string =>
    typeof price === 'number' ? money(price, item?.currency) : '';
  const old: ListColumn<MoveLine>[] = [
    { title: t('admin-products.field.code'), cell: ({ item }) => item?.code },
    { title: t('admin-move-check.oldName'), cell: ({ item }) => item?.name },
  ];
  const oldPrice: ListColumn<MoveLine> = {
    title: t('admin-move-check.oldPrice'),
    isNumeric: true,
    cell: (line) => priceOf(line, line.item?.price),
  };
  if (state === 'absent') return [...old, oldPrice];
  return [
    ...old,
    {
      title: t('admin-move-check.newName'),
      cell: ({ product }) => (
        <RecordLink path="/admin/products" id={product?.id ?? 0}>
          {product?.name}
        </RecordLink>
      ),
    },
    oldPrice,
    {
      title: t('admin-move-check.newPrice'),
      isNumeric: true,
      cell(line) {
        const price = priceOf(line, line.product?.price);
        return line.product?.price === line.item?.price ? price : <strong>{price}</strong>;
      },
    },
  ];
}

export function LineList(props: {
  query: ListQuery;
  list: Paged<MoveLine>;
  shown: LineState;
  tabs: { value: string; label: string; count: number }[];
}): ReactElement {
  const { t } = useLocale();
  return (
    <AdminList
      query={props.query}
      list={props.list}
      path={PATH}
      caption={t(`admin-move-check.state.${props.shown}`)}
      searchHint={t('admin-redirects.search')}
      tabs={{ name: 'state', label: t('admin.record.state'), options: props.tabs }}
      empty={{ icon: 'circle-check', title: t('admin-move-check.empty') }}
      columns={useColumns(props.shown)}
    />
  );
}
