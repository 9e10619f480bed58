import type { ReactElement } from 'react';
import { PATHS, withQuery } from '../../src/common/paths';
import type { Offer } from '../../src/shop/catalog';
import type { GuideCard } from '../../src/shop/guides';
import { Breadcrumb, type Crumb } from '../../src/ui/Breadcrumb';
import { EmptyState } from '../../src/ui/EmptyState';
import { Icon } from '../../src/ui/Icon';
import { Pager } from '../../src/ui/Pager';
import type { IconName } from '../../src/ui/icon-names';
import { useLocale } from '../../src/ui/locale';
import { ProductGrid } from '../catalog/ProductGrid';
import { GuideGrid } from '../guides/GuideGrid';

/** What the page offers when it has no product to show. */
export interface WaysOn {
  queries: string[];
  categories: Crumb[];
  email: string;
}

export interface SearchPageProps {
  query: string;
  correction: string | undefined;
  offers: Offer[];
  total: number;
  page: number;
  pageCount: number;
  categories: Crumb[];
  guides: GuideCard[];
  waysOn: WaysOn | undefined;
}

function searchPath(query: string, page = 1): string {
  return withQuery(PATHS.search, { q: query, page: page > 1 ? page : undefined });
}

interface ChipsProps {
  label: string;
  icon: IconName;
  links: Crumb[];
}

function Chips({ label, icon, links }: ChipsProps): ReactElement | null {
  const { href } = useLocale();
  if (links.length === 0) return null;
  return (
    <ul className="row bare-list" aria-label={label}>
      {links.map(({ name, path }) => (
        <li key={path}>
          <a className="chip" href={href(path)}>
            <Icon name={icon} />
            {name}
          </a>
        </li>
      ))}
    </ul>
  );
}

function NoProducts({ query, waysOn }: { query: string; waysOn: WaysOn }): ReactElement {
  const { t } = useLocale();
  const queries = waysOn.queries.map((name) => ({ name, path: searchPath(name) }));
  return (
    <EmptyState
      icon="search"
      title={query ? t('search.empty.title') : t('search.start.title')}
      text={query ? t('search.empty.text') : t('search.start.text')}
    >
      <Chips label={t('search.empty.shorter')} icon="search" links={queries} />
      <Chips label={t('search.categories')} icon="folder" links={waysOn.categories} />
      {query && waysOn.email && <a href={`mailto:${waysOn.email}`}>{t('search.empty.ask')}</a>}
    </EmptyState>
  );
}

export function SearchPage(props: SearchPageProps): ReactElement {
  const { query, correction, offers, total, page, pageCount, categories, guides, waysOn } = props;
  const { t, href } = useLocale();
  return (
    <div
      className="container page stack loose search-page"
      data-listing=""
      data-script={pageCount > 1 ? 'search/results' : undefined}
      data-address={href(searchPath(query, page))}
    >
      <div className="stack">
        <Breadcrumb trail={[{ name: t('search.title'), path: PATHS.search }]} />
        <div className="row between">
          <h1>{query ? t('search.resultsFor', { query }) : t('search.title')}</h1>
          {total > 0 && (
            <p className="muted" role="status" tabIndex={-1}>
              {t('search.found', { count: total })}
            </p>
          )}
        </div>
        {correction && (
          <p>
            {t('search.didYouMean')}{' '}
            <a href={href(searchPath(correction))}>
              <strong>{correction}</strong>
            </a>
            ?
          </p>
        )}
        <Chips label={t('search.categories')} icon="folder" links={categories} />
        <h2 className="visually-hidden">{t('search.products')}</h2>
        <div className="stack" data-part="products">
          {waysOn ? (
            <NoProducts query={query} waysOn={waysOn} />
          ) : (
            <ProductGrid offers={offers} isFirst />
          )}
          <Pager page={page} pageCount={pageCount} hrefOf={(to) => href(searchPath(query, to))} />
        </div>
      </div>
      <div className="contents" data-part="guides">
        {guides.length > 0 && (
          <section className="stack">
            <h2>{t('search.guides')}</h2>
            <GuideGrid guides={guides} />
          </section>
        )}
      </div>
    </div>
  );
}
