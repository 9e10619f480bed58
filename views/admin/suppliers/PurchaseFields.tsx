import type { ReactElement } from 'react';
import { type Minor, formatMoney } from '../../../src/common/money';
import type { NamedProduct } from '../../../src/shop/catalog';
import { DecimalField } from '../../../src/ui/DecimalField';
import type { Option } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { SuggestingField } from '../fields';

/** What only an admin gets on a receipt's form. */
export interface Purchasing {
  suppliers: Option[];
  products: (NamedProduct & { price_purchase: Minor | null })[];
}

export function PurchaseFields({ suppliers, products }: Purchasing): ReactElement {
  const { t, language } = useLocale();
  const priceLabel = t('admin-products.field.price_purchase');
  return (
    <div className="stack">
      <div className={products.length > 1 ? 'stack' : 'fields'}>
        <SuggestingField
          name="supplier"
          label={t('admin-products.field.supplier')}
          suggestions={suppliers}
        />
        {products.map(({ id, name, price_purchase: price }) => (
          <DecimalField
            key={id}
            name={`price_${id}`}
            label={products.length > 1 ? `${name}: ${priceLabel}` : priceLabel}
            placeholder={price === null ? undefined : formatMoney(price, 'EUR', language)}
          />
        ))}
      </div>
      <small className="muted">{t('admin-suppliers.receiptHint')}</small>
    </div>
  );
}
