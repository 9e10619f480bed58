import type { ReactElement } from 'react';
import { MOST_PER_ADD, MOST_PER_LINE } from '../../src/common/cart-json';
import { isDigitalContent } from '../../src/common/gift-cards';
import { isByThePiece, usualQuantity } from '../../src/common/measures';
import { productPath } from '../../src/common/paths';
import type { Offer } from '../../src/shop/catalog';
import { Button, LinkButton } from '../../src/ui/Button';
import { QuantityInput } from '../../src/ui/QuantityInput';
import { useLocale } from '../../src/ui/locale';
import { AddToCartForm } from '../cart/AddToCartForm';
import { OptionFields } from '../options/OptionFields';

interface BuyFormProps {
  offer: Offer;
  /** Given in a list of variants, where the controls are smaller and must say which one they buy. */
  variantLabel?: string;
}

export function BuyForm({ offer, variantLabel }: BuyFormProps): ReactElement | null {
  const { t, href } = useLocale();
  if (offer.stock === 0) return null;
  const named = (text: string): string => (variantLabel ? `${text}: ${variantLabel}` : text);
  if (variantLabel && offer.options.length > 0) {
    const text = t('options.customise');
    return (
      <LinkButton size="small" href={href(productPath(offer))} aria-label={named(text)}>
        {text}
      </LinkButton>
    );
  }
  const controls = (
    <>
      <input type="hidden" name="id" value={offer.id} />
      {isDigitalContent(offer) ? (
        <input type="hidden" name="quantity" value={1} />
      ) : (
        <QuantityInput
          label={named(t('ui.quantity.label'))}
          defaultValue={usualQuantity(offer.sold, offer.stock)}
          most={isByThePiece(offer.sold) ? MOST_PER_ADD : MOST_PER_LINE}
          rule={offer.sold}
        />
      )}
      {variantLabel ? (
        <Button look="primary" size="small" aria-label={named(t('cart.add.button'))}>
          {t('cart.add.button')}
        </Button>
      ) : (
        <Button look="primary" size="large" icon="shopping-bag">
          {t('cart.add.button')}
        </Button>
      )}
    </>
  );
  if (offer.options.length === 0)
    return <AddToCartForm className="buy-form">{controls}</AddToCartForm>;
  return (
    // The browser's own check keeps what was typed, also without scripts.
    <AddToCartForm className="stack" noValidate={false}>
      <OptionFields options={offer.options} />
      <div className="buy-form">{controls}</div>
    </AddToCartForm>
  );
}
