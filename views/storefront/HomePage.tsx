import type { ReactElement, ReactNode } from 'react';
import { PATHS } from '../../src/common/paths';
import type { Home } from '../../src/shop/storefront';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { ProductGrid } from '../catalog/ProductGrid';
import { GuideGrid } from '../guides/GuideGrid';
import { ReviewList, ReviewNotice } from '../reviews/ReviewList';
import { reviewsPath } from '../reviews/paths';
import { Welcome } from './Welcome';

interface ShelfProps {
  id: string;
  title: string;
  more?: { text: string; path: string };
  children: ReactNode;
}

function Shelf({ id, title, more, children }: ShelfProps): ReactElement {
  const { href } = useLocale();
  return (
    <section id={id} className="stack shelf further-down">
      <div className="row between">
        <h2>{title}</h2>
        {more && (
          <a href={href(more.path)}>
            {more.text} <Icon name="arrow-right" />
          </a>
        )}
      </div>
      {children}
    </section>
  );
}

function CategoryTiles({ categories }: Pick<Home, 'categories'>): ReactElement {
  const { t, href } = useLocale();
  return (
    <nav className="home-categories" aria-label={t('storefront.categories')}>
      {categories.map(({ id, name, path, picture }) => (
        <a key={id} href={href(path)}>
          {picture ? (
            <Image picture={picture} alt="" width={144} sizes="(width < 768px) 96px, 144px" />
          ) : (
            <span aria-hidden="true">{[...name][0]}</span>
          )}
          {name}
        </a>
      ))}
    </nav>
  );
}

function ParcelFinderLink(): ReactElement {
  const { t, href } = useLocale();
  return (
    <section className="card row home-parcel">
      <span className="empty-icon">
        <Icon name="truck" />
      </span>
      <div>
        <h2>{t('storefront.parcel.title')}</h2>
        <p className="muted">{t('storefront.parcel.text')}</p>
      </div>
      <LinkButton href={href(PATHS.tracker)}>{t('storefront.parcel.button')}</LinkButton>
    </section>
  );
}

export function HomePage({ home }: { home: Home }): ReactElement {
  const { t } = useLocale();
  const { categories, bestSellers, newProducts, guides, reviews } = home;
  return (
    <div className="container page stack loose home">
      <Welcome home={home} />
      {categories.length > 0 && <CategoryTiles categories={categories} />}
      {bestSellers.length > 0 && (
        <Shelf
          id="products"
          title={t(home.hasSales ? 'storefront.bestSellers' : 'storefront.selection')}
        >
          <ProductGrid offers={bestSellers} />
        </Shelf>
      )}
      {guides.length > 0 && (
        <Shelf
          id="guides"
          title={t('storefront.guides')}
          more={{ text: t('storefront.allGuides'), path: PATHS.guides }}
        >
          <GuideGrid guides={guides} />
        </Shelf>
      )}
      {newProducts.length > 0 && (
        <Shelf id="new" title={t('storefront.newProducts')}>
          <ProductGrid offers={newProducts} />
        </Shelf>
      )}
      {reviews.length > 0 && (
        <Shelf
          id="reviews"
          title={t('storefront.reviews')}
          more={{ text: t('storefront.allReviews'), path: reviewsPath() }}
        >
          <ReviewList reviews={reviews} products={home.reviewed} />
          <ReviewNotice />
        </Shelf>
      )}
      <ParcelFinderLink />
    </div>
  );
}
