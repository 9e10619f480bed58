import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { type Minor, toMajor } from '../../../src/common/money';
import type { PriceList } from '../../../src/shop/catalog';
import { Alert } from '../../../src/ui/Alert';
import { DecimalField } from '../../../src/ui/DecimalField';
import { useLocale } from '../../../src/ui/locale';
import { EditForm, PageHead, Panel } from '../core';

export interface FurtherPricesProps {
  id: number;
  name: string;
  /** The regular price in euros. */
  price: Minor | null;
  hasVariants: boolean;
  rowCount: number;
  /** What a variant takes from its parent. */
  inheritedBreaks: { from: number; amount: Minor }[];
  lists: (PriceList & { inherited: Minor | null })[];
  state: FormState;
}

function BreaksPanel({ price, rowCount, inheritedBreaks }: FurtherPricesProps): ReactElement {
  const { t, money, language } = useLocale();
  const inherited = inheritedBreaks.map(({ from, amount }) => {
    const quantity = from.toLocaleString(language);
    return `${t('admin-products.further.from', { quantity })}: ${money(amount, 'EUR')}`;
  });
  const regular = price === null ? '–' : money(price, 'EUR');
  return (
    <Panel
      title={t('admin-products.further.breaks')}
      hint={t('admin-products.further.breaksHint', { price: regular })}
    >
      {inherited.length > 0 && (
        <p>{t('admin-products.inherit.follows', { value: inherited.join('; ') })}</p>
      )}
      {Array.from({ length: rowCount }, (_row, index) => (
        <div
          key={index}
          className="fields price-fields"
          role="group"
          aria-label={t('admin-products.further.row', { number: index + 1 })}
        >
          <DecimalField name={`from_${index}`} label={t('admin-products.further.quantity')} />
          <DecimalField name={`price_${index}`} label={t('admin-products.further.price')} />
        </div>
      ))}
    </Panel>
  );
}

function ListsPanel({ lists }: FurtherPricesProps): ReactElement {
  const { t, href, money, language } = useLocale();
  function whenEmpty({ inherited, discount }: FurtherPricesProps['lists'][number]): string {
    if (inherited !== null)
      return t('admin-products.inherit.follows', { value: money(inherited, 'EUR') });
    if (discount === 0) return t('admin-products.further.emptyRegular');
    const percent = toMajor(discount).toLocaleString(language);
    return t('admin-products.further.emptyDiscount', { percent });
  }
  return (
    <Panel
      title={t('admin-products.further.lists')}
      hint={t('admin-products.further.listsHint')}
      actions={<a href={href('/admin/price-lists')}>{t('admin-products.lists.title')}</a>}
    >
      {lists.map((list) => (
        <div key={list.key} className="fields price-fields">
          <DecimalField
            name={`EUR_${list.key}`}
            label={`${list.name} (€)`}
            hint={whenEmpty(list)}
          />
          <DecimalField name={`CZK_${list.key}`} label={`${list.name} (Kč)`} />
        </div>
      ))}
    </Panel>
  );
}

export function FurtherPricesPage(props: FurtherPricesProps): ReactElement {
  const { t } = useLocale();
  const product = `/admin/products/${props.id}`;
  return (
    <div className="stack record">
      <PageHead title={props.name} back={product} />
      {props.hasVariants && <Alert>{t('admin-products.further.variants')}</Alert>}
      <EditForm action={`${product}/prices`} state={props.state}>
        <input type="hidden" name="rows" value={props.rowCount} />
        <BreaksPanel {...props} />
        <ListsPanel {...props} />
      </EditForm>
    </div>
  );
}
