import type { ReactElement } from 'react';
import { PATHS, withQuery } from '../../src/common/paths';
import { LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Icon } from '../../src/ui/Icon';
import { Pager } from '../../src/ui/Pager';
import { useLocale } from '../../src/ui/locale';
import { ListEvent } from '../analytics/PageEvent';
import { FilterPanel } from './FilterPanel';
import { ListingToolbar } from './ListingToolbar';
import { ProductGrid } from './ProductGrid';
import type { ListingView } from './listing-view';

interface Props {
  listing: ListingView;
}

function Tags({ listing }: Props): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="contents" data-part="tags">
      {listing.tags.map(({ label, path }) => (
        <a
          key={path}
          className="chip"
          href={href(path)}
          rel="nofollow"
          aria-label={t('catalog.filter.remove', { label })}
        >
          {label}
          <Icon name="x" />
        </a>
      ))}
      {listing.tags.length > 1 && (
        <a href={href(listing.category.path)}>{t('catalog.filter.clear')}</a>
      )}
    </div>
  );
}

function NothingFound({ listing }: Props): ReactElement {
  const { t, href } = useLocale();
  const title = t('catalog.list.empty');
  if (listing.tags.length === 0) {
    return (
      <EmptyState icon="package" title={title} text={t('catalog.list.emptyCategory')}>
        <LinkButton href={href('/')}>{t('catalog.list.goHome')}</LinkButton>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon="search" title={title} text={t('catalog.list.emptyFilter')}>
      <LinkButton look="primary" href={href(listing.category.path)}>
        {t('catalog.filter.clear')}
      </LinkButton>
      {listing.text && (
        <a href={href(withQuery(PATHS.search, { q: listing.text }))} rel="nofollow">
          {t('catalog.list.searchShop')}
        </a>
      )}
    </EmptyState>
  );
}

/** What a fragment holds. The script swaps each `data-part` for its new self. */
export function Listing({ listing }: Props): ReactElement {
  const { t, href } = useLocale();
  const { category, offers, page, pageCount, total } = listing;
  if (total === 0 && listing.tags.length === 0) return <NothingFound listing={listing} />;
  return (
    <div
      className="listing"
      data-listing={category.id}
      data-script="catalog/listing"
      data-address={href(listing.pathOf(page))}
      data-title={listing.documentTitle}
    >
      <FilterPanel listing={listing} />
      <div className="stack">
        <ListingToolbar listing={listing} />
        <div className="row listing-summary">
          <p className="muted" role="status" tabIndex={-1}>
            <span data-part="total">{t('catalog.list.total', { count: total })}</span>
          </p>
          <Tags listing={listing} />
        </div>
        <div className="stack loose" data-part="products">
          {total > 0 ? <ProductGrid offers={offers} isFirst /> : <NothingFound listing={listing} />}
          {total > 0 && <ListEvent name={category.name} offers={offers} />}
          <Pager page={page} pageCount={pageCount} hrefOf={(to) => href(listing.pathOf(to))} />
        </div>
      </div>
    </div>
  );
}
