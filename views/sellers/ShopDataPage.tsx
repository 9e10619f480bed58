import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { formatIban } from '../../src/common/iban';
import { SELLER_IMAGE_TYPES, SELLER_PATHS, sellerPath } from '../../src/common/sellers';
import type { Seller } from '../../src/shop/sellers';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Form } from '../../src/ui/Form';
import { Image } from '../../src/ui/Image';
import { CheckboxField, TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { CheckDigitWarning } from '../companies/CheckDigitWarning';

export function ShopStanding({ seller }: { seller?: Seller }): ReactElement {
  const { t, href } = useLocale();
  if (!seller) {
    return (
      <Alert tone="warning">
        <a href={href(SELLER_PATHS.shop)}>{t('sellers.products.noShop')}</a>
      </Alert>
    );
  }
  if (seller.activated_at) return <Alert tone="warning">{t('sellers.shop.locked')}</Alert>;
  if (!seller.rejection) return <Alert>{t('sellers.shop.pending')}</Alert>;
  return <Alert tone="danger">{t('sellers.shop.rejected', { reason: seller.rejection })}</Alert>;
}

export function ShopDataFailure({ cause }: { cause?: string }): ReactElement {
  const { t, href } = useLocale();
  return (
    <EmptyState icon="triangle-alert" title={t('sellers.shop.loadFailed')} text={cause}>
      <LinkButton icon="refresh-cw" href={href(SELLER_PATHS.shop)}>
        {t('sellers.shop.retry')}
      </LinkButton>
    </EmptyState>
  );
}

export function ShopDataPage({
  seller,
  refused,
}: {
  seller?: Seller;
  refused?: FormState;
}): ReactElement {
  const { t, href } = useLocale();
  const isLocked = Boolean(seller?.activated_at);
  const values = { ...seller, iban: formatIban(seller?.iban ?? ''), ...refused?.values };
  const state = { fields: {}, ...refused, values };
  return (
    <>
      {seller ? <ShopStanding seller={seller} /> : <p>{t('sellers.shop.intro')}</p>}
      <Form
        id="shop-data"
        action={href(SELLER_PATHS.shop)}
        state={state}
        encType="multipart/form-data"
      >
        <section className="card stack">
          <h2>{t('sellers.shop.public')}</h2>
          <TextField name="name" label={t('sellers.name')} required disabled={isLocked} />
          <TextAreaField
            name="description"
            label={t('sellers.description')}
            rows={5}
            disabled={isLocked}
          />
          {seller?.picture && (
            <Image
              picture={seller.picture}
              alt={t('sellers.image')}
              width={64}
              className="seller-picture"
            />
          )}
          {!isLocked && (
            <TextField
              name="image"
              type="file"
              accept={SELLER_IMAGE_TYPES}
              label={t('sellers.image')}
              hint={t('sellers.files.imageHint', { size: 1 })}
            />
          )}
        </section>
        <section className="card stack">
          <h2>{t('sellers.shop.billing')}</h2>
          <p className="muted">{t('sellers.shop.billingHint')}</p>
          <div className="fields">
            <TextField name="iban" label="IBAN" autoComplete="off" />
            <TextField
              name="company_number"
              label={t('sellers.shop.companyNumber')}
              inputMode="numeric"
            />
          </div>
          <CheckDigitWarning numbers={{ companyNumber: seller?.company_number }} />
          <CheckboxField name="is_vat_payer" label={t('sellers.shop.vatPayer')} />
        </section>
        <div className="row">
          <Button look="primary">{t('ui.save')}</Button>
          {seller?.slug && (
            <LinkButton icon="store" href={href(sellerPath(seller.slug))}>
              {t('sellers.shop.view')}
            </LinkButton>
          )}
        </div>
      </Form>
    </>
  );
}
