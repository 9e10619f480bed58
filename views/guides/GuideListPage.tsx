import type { ReactElement } from 'react';
import {
  GUIDE_FIELDS,
  type GuideChoice,
  LONGEST_GUIDE_SEARCH,
  guideListPath,
} from '../../src/common/guide-addresses';
import type { Paged } from '../../src/common/lists';
import { PATHS } from '../../src/common/paths';
import { shorten } from '../../src/common/text';
import type { Category } from '../../src/shop/catalog';
import type { FilterGroup, GuideCard } from '../../src/shop/guides';
import { Breadcrumb, type Crumb } from '../../src/ui/Breadcrumb';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Icon } from '../../src/ui/Icon';
import { Pager } from '../../src/ui/Pager';
import { Prose } from '../../src/ui/Prose';
import { useLocale } from '../../src/ui/locale';
import { FilterCard } from './FilterCard';
import { GuideGrid } from './GuideGrid';

interface GuideListProps {
  /** None on the list of all guides. */
  category: Category | undefined;
  trail: Crumb[];
  /** Rows of categories to choose from, the top level first. */
  levels: Category[][];
  groups: FilterGroup[];
  choice: GuideChoice;
  guides: Paged<GuideCard>;
  page: number;
  pageCount: number;
  documentTitle: string;
}

type PartProps = GuideListProps & { path: string };

function CategoryLinks({ levels, trail, path }: PartProps): ReactElement {
  const { t, href } = useLocale();
  const all: Crumb = { name: t('guides.all'), path: PATHS.guides };
  const currentPaths = [path, ...trail.slice(1).map((crumb) => crumb.path)];
  return (
    <nav className="stack tight" aria-label={t('guides.categories')}>
      {levels.map((level, depth) => (
        <div key={depth} className="row">
          {(depth === 0 ? [all, ...level] : level).map((link) => (
            <a
              key={link.path}
              className="chip"
              href={href(link.path)}
              aria-current={currentPaths.includes(link.path) || undefined}
            >
              {link.name}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}

function SearchField({ choice }: PartProps): ReactElement {
  const { t } = useLocale();
  const label = t('guides.search.label');
  return (
    <div className="listing-search">
      <input
        type="search"
        name={GUIDE_FIELDS.search}
        defaultValue={choice.search}
        maxLength={LONGEST_GUIDE_SEARCH}
        placeholder={label}
        aria-label={label}
        data-part="search"
        data-typed=""
      />
      <Button look="quiet" icon="search" label={t('guides.search.button')} />
    </div>
  );
}

function ChoiceTags({ path, choice, groups }: PartProps): ReactElement[] {
  const { t, href } = useLocale();
  const tags = groups
    .flatMap((group) =>
      group.options.map(({ key, name }) => ({ pair: `${group.key}:${key}`, name })),
    )
    .filter(({ pair }) => choice.ticked.includes(pair))
    .map(({ pair, name }) => ({
      name,
      rest: { ...choice, ticked: choice.ticked.filter((other) => other !== pair) },
    }));
  if (choice.search) tags.unshift({ name: choice.search, rest: { ...choice, search: '' } });
  return tags.map(({ name, rest }, index) => (
    <a
      key={index}
      className="chip"
      href={href(guideListPath(path, rest))}
      rel="nofollow"
      aria-label={t('guides.filter.remove', { name })}
    >
      {shorten(name, 30)}
      <Icon name="x" />
    </a>
  ));
}

function NoGuides({ category, choice }: PartProps): ReactElement {
  const { t, href } = useLocale();
  const isNarrowed = choice.search !== '' || choice.ticked.length > 0;
  const isWholeList = !category && !isNarrowed;
  return (
    <EmptyState
      icon="book-open"
      title={t('guides.empty.title')}
      text={isNarrowed ? t('guides.empty.narrowed') : undefined}
    >
      <LinkButton href={href(isWholeList ? '/' : PATHS.guides)}>
        {isWholeList ? t('errors.goHome') : t('guides.all')}
      </LinkButton>
    </EmptyState>
  );
}

function partsOf(props: GuideListProps): PartProps {
  return { ...props, path: props.category?.path ?? PATHS.guides };
}

/** What a fragment holds. The script swaps each `data-part` for its new self. */
export function GuideList(props: GuideListProps): ReactElement {
  const { t, href } = useLocale();
  const parts = partsOf(props);
  const { path, category, groups, choice, guides, page, pageCount } = parts;
  const hrefOf = (number: number): string => href(guideListPath(path, choice, number));
  return (
    <div
      className="guide-list"
      data-listing=""
      data-script="guides/list"
      data-address={hrefOf(page)}
      data-title={props.documentTitle}
    >
      {/* One form, so that a search keeps ticked boxes. Restored ones would disagree with the count. */}
      <form
        className="stack"
        role="search"
        aria-label={t('guides.search.label')}
        action={href(path)}
        autoComplete="off"
      >
        <SearchField {...parts} />
        {groups.length > 0 && (
          <FilterCard
            path={path}
            categoryId={category?.id}
            groups={groups}
            choice={choice}
            total={guides.total}
          />
        )}
      </form>
      <div className="stack">
        <div className="row">
          <p className="muted" role="status" tabIndex={-1}>
            <span data-part="total">{t('guides.count', { count: guides.total })}</span>
          </p>
          <div className="contents" data-part="tags">
            <ChoiceTags {...parts} />
          </div>
        </div>
        <div className="stack" data-part="guides">
          {guides.total > 0 ? <GuideGrid guides={guides.items} isFirst /> : <NoGuides {...parts} />}
          <Pager page={page} pageCount={pageCount} hrefOf={hrefOf} />
        </div>
      </div>
    </div>
  );
}

export function GuideListPage(props: GuideListProps): ReactElement {
  const { t } = useLocale();
  const { category } = props;
  return (
    <div className="container page stack">
      <Breadcrumb trail={props.trail} />
      <h1>{category?.name ?? t('guides.title')}</h1>
      {category?.description && <Prose html={category.description} />}
      {!category && <p className="muted">{t('guides.intro')}</p>}
      {props.levels.length > 0 && <CategoryLinks {...partsOf(props)} />}
      <GuideList {...props} />
    </div>
  );
}
