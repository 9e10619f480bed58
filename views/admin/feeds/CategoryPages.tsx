import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { FeedSite, MappedCategory } from '../../../src/shop/feeds';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, EditForm, PageHead, Panel } from '../core';
import { CATEGORIES_PATH, FEEDS_PATH } from './paths';

interface CategoryListProps {
  query: ListQuery;
  list: Paged<MappedCategory>;
  sites: readonly FeedSite[];
}

function SiteCategory({ row, site }: { row: MappedCategory; site: FeedSite }): ReactElement {
  const { t } = useLocale();
  if (row.own[site]) return <small>{row.own[site]}</small>;
  return <small className="muted">{row.inherited[site] ? t('admin-feeds.inherits') : '–'}</small>;
}

export function CategoryList({ query, list, sites }: CategoryListProps): ReactElement {
  const { t, href } = useLocale();
  const nameOf = (site: FeedSite): string => t(`admin-feeds.site.${site}`);
  const options = [
    { value: '', label: t('admin-feeds.allCategories') },
    ...sites.map((value) => ({ value, label: t('admin-feeds.missing', { site: nameOf(value) }) })),
  ];
  return (
    <>
      <PageHead title={t('admin-feeds.categories')} back={FEEDS_PATH} />
      <p className="muted">{t('admin-feeds.categoriesHint')}</p>
      <AdminList
        query={query}
        list={list}
        path={CATEGORIES_PATH}
        caption={t('admin-feeds.categories')}
        searchHint={t('admin-feeds.searchCategories')}
        selects={[{ name: 'missing', label: t('admin-feeds.categories'), options }]}
        empty={{ icon: 'folder', title: t('admin-feeds.noCategories') }}
        columns={[
          {
            title: t('admin-feeds.category'),
            cell: (row) => (
              <a href={href(`${CATEGORIES_PATH}/${row.id}`)}>{row.path.join(' › ')}</a>
            ),
          },
          ...sites.map((site) => ({
            title: nameOf(site),
            cell: (row: MappedCategory) => <SiteCategory row={row} site={site} />,
          })),
        ]}
      />
    </>
  );
}

interface CategoryFormProps {
  category: MappedCategory;
  title: string;
  sites: readonly FeedSite[];
  state: FormState;
}

export function CategoryForm({ category, title, sites, state }: CategoryFormProps): ReactElement {
  const { t } = useLocale();
  function hintOf(site: FeedSite): string {
    const text = category.inherited[site];
    return text ? t('admin-feeds.inheritsText', { text }) : t(`admin-feeds.example.${site}`);
  }
  return (
    <div className="stack record">
      <PageHead title={title} back={CATEGORIES_PATH} />
      <EditForm action={`${CATEGORIES_PATH}/${category.id}`} state={state}>
        <Panel title={t('admin-feeds.categories')} hint={t('admin-feeds.categoriesHint')}>
          {sites.map((site) => (
            <TextField
              key={site}
              name={site}
              label={t(`admin-feeds.site.${site}`)}
              hint={hintOf(site)}
            />
          ))}
        </Panel>
      </EditForm>
    </div>
  );
}
