import type { ReactElement, ReactNode } from 'react';
import { PATHS } from '../../src/common/paths';
import type { Home, HomeSection } from '../../src/shop/storefront';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { ProductGrid } from '../catalog/ProductGrid';
import { BannerCarousel } from '../content/BannerCarousel';
import { GuideGrid } from '../guides/GuideGrid';
import { NewsletterBox } from '../newsletter/NewsletterBox';
import { ReviewList, ReviewNotice } from '../reviews/ReviewList';
import { reviewsPath } from '../reviews/paths';
import { BarePicture, Benefits, type SectionOf, TextWithPicture } from './OwnSections';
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

function CategoryTiles({ categories, title }: SectionOf<'categories'>): ReactElement {
  const { t, href } = useLocale();
  return (
    <nav className="home-categories" aria-label={title || t('storefront.categories')}>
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

function ParcelFinderLink({ title, text }: HomeSection): ReactElement {
  const { t, href } = useLocale();
  return (
    <section className="card row home-parcel">
      <span className="empty-icon">
        <Icon name="truck" />
      </span>
      <div>
        <h2>{title || t('storefront.parcel.title')}</h2>
        <p className="muted">{text || t('storefront.parcel.text')}</p>
      </div>
      <LinkButton href={href(PATHS.tracker)}>{t('storefront.parcel.button')}</LinkButton>
    </section>
  );
}

/** The first section of a sort is found by its name, as in `/#new`. */
function anchorOf(home: Home, section: HomeSection): string {
  const nameOf = ({ kind, options }: HomeSection): string =>
    options.source === 'new' ? 'new' : kind;
  const first = home.sections.find((each) => nameOf(each) === nameOf(section));
  return first === section ? nameOf(section) : `section-${section.id}`;
}

function ProductShelf({
  home,
  section,
}: {
  home: Home;
  section: SectionOf<'products'>;
}): ReactElement {
  const { t } = useLocale();
  const { title, offers, category, options } = section;
  const usualTitle = {
    best: t(home.hasSales ? 'storefront.bestSellers' : 'storefront.selection'),
    new: t('storefront.newProducts'),
    category: category?.name ?? '',
    chosen: t('storefront.selection'),
  }[options.source ?? 'best'];
  const more = category && { text: t('storefront.wholeCategory'), path: category.path };
  return (
    <Shelf id={anchorOf(home, section)} title={title || usualTitle} more={more}>
      <ProductGrid offers={offers} isFirst={section === home.sections[0]} />
    </Shelf>
  );
}

function Section({ home, section }: { home: Home; section: HomeSection }): ReactElement {
  const { t } = useLocale();
  const id = anchorOf(home, section);
  const isFirst = section === home.sections[0];
  switch (section.kind) {
    case 'banners':
      return <BannerCarousel banners={section.banners} />;
    case 'welcome': {
      const shelf = home.sections.find(({ kind }) => kind === 'products');
      return <Welcome home={home} section={section} shelfId={shelf && anchorOf(home, shelf)} />;
    }
    case 'categories': {
      const tiles = <CategoryTiles {...section} />;
      if (!section.title) return tiles;
      return (
        <Shelf id={id} title={section.title}>
          {tiles}
        </Shelf>
      );
    }
    case 'products':
      return <ProductShelf home={home} section={section} />;
    case 'guides':
      return (
        <Shelf
          id={id}
          title={section.title || t('storefront.guides')}
          more={{ text: t('storefront.allGuides'), path: PATHS.guides }}
        >
          <GuideGrid guides={section.guides} />
        </Shelf>
      );
    case 'reviews':
      return (
        <Shelf
          id={id}
          title={section.title || t('storefront.reviews')}
          more={{ text: t('storefront.allReviews'), path: reviewsPath() }}
        >
          <ReviewList reviews={section.reviews} products={section.reviewed} />
          <ReviewNotice hasImported={section.reviews.some((review) => review.source)} />
        </Shelf>
      );
    case 'picture':
      return <BarePicture section={section} isFirst={isFirst} />;
    case 'text':
      return <TextWithPicture section={section} isFirst={isFirst} />;
    case 'benefits':
      return <Benefits {...section} />;
    case 'newsletter':
      return <NewsletterBox shopName={home.name} title={section.title} text={section.text} />;
    case 'parcel':
      return <ParcelFinderLink {...section} />;
  }
}

/** Whether the page shows anything that the first style sheet leaves out. */
export function needsOtherStyles({ sections }: Home): boolean {
  return sections.some((section) =>
    section.kind === 'banners'
      ? section.banners.some(({ bare }) => bare)
      : ['picture', 'text', 'benefits'].includes(section.kind),
  );
}

export function HomePage({ home }: { home: Home }): ReactElement {
  const hasHeading = home.sections.some(({ kind }) => kind === 'welcome');
  return (
    <div className="container page stack loose home">
      {!hasHeading && <h1 className="visually-hidden">{home.name}</h1>}
      {home.sections.map((section) => (
        <Section key={section.id} home={home} section={section} />
      ))}
    </div>
  );
}
