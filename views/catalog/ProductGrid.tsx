import type { ReactElement } from 'react';
import AddToCart from '../../islands/cart/AddToCart.island';
import { productPath } from '../../src/common/paths';
import type { Offer } from '../../src/shop/catalog';
import { Button } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { AddToCartForm } from '../cart/AddToCartForm';
import { AvailabilityNote } from './AvailabilityNote';
import { PriceTag } from './PriceTag';

interface ProductGridProps {
  offers: Offer[];
  /** The grid begins above the fold, so its first pictures load at once. */
  isFirst?: boolean;
}

export function ProductGrid({ offers, isFirst }: ProductGridProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <AddToCart>
      <ul className="product-grid grid bare-list">
        {offers.map((offer, index) => (
          <li key={offer.id} className="product-card">
            <Image
              picture={offer.picture}
              alt=""
              width={280}
              className="square"
              isEager={isFirst && index < 2}
            />
            <a href={href(productPath(offer))}>{offer.name}</a>
            <AvailabilityNote offer={offer} />
            <PriceTag offer={offer} />
            {offer.isPurchasable && offer.stock !== 0 && (
              <AddToCartForm>
                <input type="hidden" name="id" value={offer.id} />
                <Button look="primary">{t('cart.add.button')}</Button>
              </AddToCartForm>
            )}
          </li>
        ))}
      </ul>
    </AddToCart>
  );
}
