import type { ReactElement } from 'react';
import { type Instant, formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ListedGuide } from '../../../src/shop/guides';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, NewButton, PageHead } from '../core';
import { ListedName, useContentFields } from './parts';

export const GUIDES = '/admin/guides';

function GuideState({ at, now }: { at: Instant | null; now: Instant }): ReactElement {
  const { t } = useLocale();
  if (at === null) return <Badge>{t('admin-content.state.draft')}</Badge>;
  if (at > now) return <Badge tone="info">{t('admin-content.state.planned')}</Badge>;
  return <Badge tone="success">{t('admin-content.state.published')}</Badge>;
}

interface GuidesPageProps {
  query: ListQuery;
  list: Paged<ListedGuide>;
  now: Instant;
}

export function GuidesPage({ query, list, now }: GuidesPageProps): ReactElement {
  const { t } = useLocale();
  const { options } = useContentFields();
  const states = options('state', ['published', 'planned', 'draft']);
  return (
    <>
      <PageHead title={t('admin.nav.guides')}>
        <NewButton path={`${GUIDES}/new`}>{t('admin-content.guide.new')}</NewButton>
      </PageHead>
      <AdminList
        path={GUIDES}
        caption={t('admin.nav.guides')}
        query={query}
        list={list}
        searchHint={t('admin-content.guide.search')}
        tabs={{
          name: 'state',
          label: t('admin-content.field.state'),
          options: [{ value: '', label: t('admin.list.all') }, ...states],
        }}
        empty={{
          icon: 'book-open',
          title: t('admin-content.guide.none'),
          text: t('admin-content.guide.about'),
        }}
        columns={[
          {
            title: t('admin-content.field.title'),
            sort: 'title',
            cell: ({ id, title, picture }) => (
              <ListedName path={`${GUIDES}/${id}`} name={title} picture={picture} />
            ),
          },
          {
            title: t('admin-content.field.category_id'),
            sort: 'category',
            cell: (guide) => guide.category,
          },
          {
            title: t('admin-content.field.obtain_mode'),
            cell: (guide) => t(`admin-content.mode.${guide.obtain_mode ?? 'open'}`),
          },
          {
            title: t('admin-content.field.state'),
            cell: (guide) => <GuideState at={guide.published_at} now={now} />,
          },
          {
            title: t('admin-content.field.published_at'),
            sort: 'published',
            cell: ({ published_at }) => (published_at ? formatDateTime(published_at) : '–'),
          },
        ]}
      />
    </>
  );
}
