import type { Knex } from 'knex';
import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { foldedSql, readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import type { Banner, Overlay, PageFields } from './types';

export type ListedPage = PageFields & { id: number; title: string; slug: string };

function withHomeText({ db }: Shop, table: string, texts: string, key: string): Knex.QueryBuilder {
  return db(`${table} as r`)
    .join(`${texts} as t`, `t.${key}`, 'r.id')
    .where('t.language', DEFAULT_LANGUAGE);
}

export function listAdminPages(shop: Shop, list: ListQuery): Promise<Paged<ListedPage>> {
  const query = withHomeText(shop, 'static_pages', 'static_page_texts', 'page_id');
  return readListPage(query.select('r.*', 't.title', 't.slug'), list, {
    search: ['t.title', 't.slug'],
    sorts: { title: foldedSql(query, 't.title'), position: 'r.position', updated: 'r.updated_at' },
    order: 'r.position, r.id',
  });
}

export function listAdminBanners(shop: Shop, list: ListQuery): Promise<Paged<Banner>> {
  const query = withHomeText(shop, 'banners', 'banner_texts', 'banner_id');
  if (list.filters.size) void query.where('r.size', list.filters.size);
  return readListPage(query.select('r.*', 't.title', 't.text', 't.button'), list, {
    search: ['t.title', 't.text', 'r.url'],
    sorts: {
      title: foldedSql(query, 't.title'),
      position: 'r.position',
      start: 'coalesce(r.starts_at, 0)',
    },
    order: 'r.position, r.id',
  });
}

export function listAdminOverlays(shop: Shop, list: ListQuery): Promise<Paged<Overlay>> {
  const query = withHomeText(shop, 'overlays', 'overlay_texts', 'overlay_id');
  return readListPage(query.select('r.*', 't.text'), list, {
    search: ['t.text', 'r.route'],
    sorts: {
      text: foldedSql(query, 't.text'),
      route: 'r.route',
      start: 'coalesce(r.starts_at, 0)',
    },
    order: 'r.id',
  });
}
