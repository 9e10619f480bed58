import type { ReactElement } from 'react';
import type { Offer } from '../../src/shop/catalog';
import type { GuideCard } from '../../src/shop/guides';
import { LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { useLocale } from '../../src/ui/locale';
import { ProductGrid } from '../catalog/ProductGrid';
import { GuideGrid } from '../guides/GuideGrid';

interface FavoriteListsProps {
  offers: Offer[];
  guides: GuideCard[];
}

export function FavoriteLists({ offers, guides }: FavoriteListsProps): ReactElement {
  const { t, href } = useLocale();
  if (offers.length + guides.length === 0) {
    return (
      <EmptyState icon="heart" title={t('favorites.empty.title')} text={t('favorites.empty.text')}>
        <LinkButton look="primary" href={href('/')}>
          {t('favorites.empty.browse')}
        </LinkButton>
      </EmptyState>
    );
  }
  return (
    <div className="stack loose">
      {offers.length > 0 && (
        <section className="stack">
          <h2>{t('favorites.products')}</h2>
          <ProductGrid offers={offers} isFirst />
        </section>
      )}
      {guides.length > 0 && (
        <section className="stack">
          <h2>{t('favorites.guides')}</h2>
          <GuideGrid guides={guides} />
        </section>
      )}
    </div>
  );
}
