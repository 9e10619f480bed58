import type { ReactElement } from 'react';
import type { Category } from '../../src/shop/catalog';
import { Breadcrumb } from '../../src/ui/Breadcrumb';
import { Image } from '../../src/ui/Image';
import { Prose } from '../../src/ui/Prose';
import { useLocale } from '../../src/ui/locale';
import { Listing } from './Listing';
import type { ListingView } from './listing-view';

/** A longer description would push the products out of sight, so it follows them. */
const LONGEST_INTRODUCTION = 320;

function Subcategories({ category }: { category: Category }): ReactElement | null {
  const { t, href } = useLocale();
  const children = category.children.filter((child) => child.isVisible);
  if (children.length === 0) return null;
  return (
    <nav className="subcategories row" aria-label={t('catalog.list.subcategories')}>
      {children.map((child) => (
        <a key={child.id} className="chip" href={href(child.path)}>
          {child.picture && <Image picture={child.picture} alt="" width={36} />}
          {child.name}
        </a>
      ))}
    </nav>
  );
}

export function CategoryPage({
  listing,
  trail,
}: {
  listing: ListingView;
  trail: Category[];
}): ReactElement {
  const { category } = listing;
  const description = category.description && <Prose html={category.description} />;
  const isShort = category.description.length <= LONGEST_INTRODUCTION;
  return (
    <div className="container page stack">
      <Breadcrumb trail={trail} />
      <div className="stack tight category-head">
        <h1>{category.name}</h1>
        {isShort && description && <div className="muted">{description}</div>}
      </div>
      <Subcategories category={category} />
      <Listing listing={listing} />
      {!isShort && description}
      {listing.page === 1 && category.bottomText && <Prose html={category.bottomText} />}
    </div>
  );
}
