import type { ReactElement } from 'react';
import { type FormState, blankForm } from '../../src/common/forms';
import type { Language } from '../../src/common/markets';
import { toMajor } from '../../src/common/money';
import { PRODUCT_STATE, SELLER_PATHS } from '../../src/common/sellers';
import type { CommissionType, SellerProduct } from '../../src/shop/sellers';
import { Alert } from '../../src/ui/Alert';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { DecimalField } from '../../src/ui/DecimalField';
import { ChoiceField, TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { describeCommission } from './commission-terms';

export const IMAGE_TYPES = 'image/jpeg,image/png,image/gif,image/webp';

interface ProductFormProps {
  type: SellerProduct['type'];
  types: CommissionType[];
  product?: SellerProduct;
  refused?: FormState;
}

function Commissions({ types }: { types: CommissionType[] }): ReactElement {
  const locale = useLocale();
  const { t } = locale;
  const compulsory = types.filter((type) => !type.optional);
  const options = types
    .filter((type) => type.optional)
    .map((type) => ({ value: type.id, label: describeCommission(locale, type) }));
  return (
    <>
      {compulsory.map((type) => (
        <p key={type.id} className="muted">
          {describeCommission(locale, type)}
        </p>
      ))}
      {/* Sent even when no box is ticked, so that a choice can be taken back. */}
      <input type="hidden" name="commission_types" value="" />
      {options.length > 0 && (
        <ChoiceField
          name="commission_types"
          label={t('sellers.commission.optional')}
          options={options}
          multiple
        />
      )}
    </>
  );
}

function Details({ type, types, product }: ProductFormProps): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <TextAreaField name="description" label={t('sellers.description')} rows={4} />
      <TextField
        name="image"
        type="file"
        accept={IMAGE_TYPES}
        label={t('sellers.image')}
        hint={t('sellers.files.imageHint', { size: 5 })}
        required={!product}
      />
      {type === 'attachment' && (
        <TextField
          name="attachment"
          type="file"
          accept="application/pdf,.pdf"
          label="PDF"
          hint={t('sellers.files.largePdf')}
          required={!product}
        />
      )}
      <Commissions types={types} />
    </>
  );
}

function valuesOf(product: SellerProduct | undefined, language: Language): FormState['values'] {
  if (!product) return {};
  const { name, description, price, chosenTypeIds } = product;
  const digits = { minimumFractionDigits: 2, useGrouping: false };
  const typedPrice = toMajor(price).toLocaleString(language, digits);
  return { name, description, price: typedPrice, commission_types: chosenTypeIds };
}

export function ProductForm(props: ProductFormProps): ReactElement {
  const { t, href, language } = useLocale();
  const { type, product, refused } = props;
  const isApproved = product?.state === PRODUCT_STATE.approved;
  return (
    <Form
      id={`product-${product?.id ?? type}`}
      action={href(product ? `${SELLER_PATHS.products}/upravit` : SELLER_PATHS.products)}
      state={refused ?? blankForm(valuesOf(product, language))}
      encType="multipart/form-data"
    >
      <input type="hidden" name="type" value={type} />
      {product && <input type="hidden" name="id" value={product.id} />}
      {isApproved ? (
        <Alert tone="warning">{t('sellers.products.onlyPrice')}</Alert>
      ) : (
        <TextField name="name" label={t('sellers.name')} required />
      )}
      <DecimalField name="price" label={t('sellers.products.priceField')} required />
      {!isApproved && <Details {...props} />}
      <div>
        <Button look="primary">{t('ui.save')}</Button>
      </div>
    </Form>
  );
}
