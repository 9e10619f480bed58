import type { ReactElement } from 'react';
import Favorites from '../../islands/favorites/Favorites.island';
import type { Offer } from '../../src/shop/catalog';
import { ProductCard } from './ProductCard';

interface ProductGridProps {
  offers: Offer[];
  /** The grid begins above the fold, so its first pictures load at once. */
  isFirst?: boolean;
}

/** A phone's first row. More would share the line with the largest picture and the styles. */
const EAGER_PICTURES = 2;

/** Inside an element with `data-layout="list"` the cards are rows. */
export function ProductGrid({ offers, isFirst }: ProductGridProps): ReactElement {
  return (
    <Favorites>
      <ul className="product-grid grid bare-list">
        {offers.map((offer, index) => (
          <ProductCard key={offer.id} offer={offer} isEager={isFirst && index < EAGER_PICTURES} />
        ))}
      </ul>
    </Favorites>
  );
}
