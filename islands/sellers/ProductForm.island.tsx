import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { SELLER_IMAGE_TYPES, SELLER_PATHS } from '../../src/common/sellers';
import { Alert } from '../../src/ui/Alert';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { DecimalField } from '../../src/ui/DecimalField';
import { ChoiceField, type Option, TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { leaveFor } from '../core/leave-for';
import { useFormCall } from '../core/use-form-call';

export interface ProductFormProps {
  type: 'product' | 'attachment';
  /** Left out for a new one. */
  product?: { id: number; isApproved: boolean };
  /** The commissions in words: those that always apply, and those to choose from. */
  compulsory: string[];
  options: Option[];
  initial: FormState;
}

function Commissions({ compulsory, options }: ProductFormProps): ReactElement {
  const { t } = useLocale();
  return (
    <>
      {compulsory.map((terms) => (
        <p key={terms} className="muted">
          {terms}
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

function Details(props: ProductFormProps): ReactElement {
  const { type, product } = props;
  const { t } = useLocale();
  return (
    <>
      <TextAreaField name="description" label={t('sellers.description')} rows={4} />
      <TextField
        name="image"
        type="file"
        accept={SELLER_IMAGE_TYPES}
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
      <Commissions {...props} />
    </>
  );
}

/** Sent as a call, so that a refusal leaves the dialog open and the chosen files in it. */
function ProductForm(props: ProductFormProps): ReactElement {
  const { t, href } = useLocale();
  const { type, product, initial } = props;
  const isApproved = product?.isApproved;
  const { state, busy, onSubmit } = useFormCall({
    path: `/api/consumer/seller/product${product ? '/update' : ''}`,
    initial,
    onDone: () => leaveFor(href(SELLER_PATHS.products)),
  });
  return (
    <Form
      id={`product-${product?.id ?? type}`}
      action={href(product ? `${SELLER_PATHS.products}/upravit` : SELLER_PATHS.products)}
      state={state}
      onSubmit={onSubmit}
      encType="multipart/form-data"
    >
      <input type="hidden" name="type" value={type} />
      <input type="hidden" name="notice" value="1" />
      {product && <input type="hidden" name="id" value={product.id} />}
      {isApproved ? (
        <Alert tone="warning">{t('sellers.products.onlyPrice')}</Alert>
      ) : (
        <TextField name="name" label={t('sellers.name')} required />
      )}
      <DecimalField name="price" label={t('sellers.products.priceField')} required />
      {!isApproved && <Details {...props} />}
      <div>
        <Button look="primary" busy={busy}>
          {t('ui.save')}
        </Button>
      </div>
    </Form>
  );
}

export default island(ProductForm, {
  name: 'sellers/ProductForm',
  texts: [
    ...['sellers.name', 'sellers.description', 'sellers.image', 'sellers.commission.optional'],
    ...['sellers.files.imageHint', 'sellers.files.largePdf'],
    ...['sellers.products.onlyPrice', 'sellers.products.priceField', 'ui.save'],
  ],
});
