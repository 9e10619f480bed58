import type { ReactElement } from 'react';
import Favorites from '../../islands/favorites/Favorites.island';
import type { Offer } from '../../src/shop/catalog';
import { ProductCard } from './ProductCard';

interface ProductGridProps {
  offers: Offer[];
  /** The grid begins above the fold, so its first pictures load at once. */
  isFirst?: boolean;
}

const EAGER_PICTURES = 3;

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
