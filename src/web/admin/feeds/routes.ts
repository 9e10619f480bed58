import { z } from 'zod';
import { FeedsPage } from '../../../../views/admin/feeds/FeedsPage';
import { OmissionsPage } from '../../../../views/admin/feeds/OmissionsPage';
import { FEEDS_PATH } from '../../../../views/admin/feeds/paths';
import { checkbox } from '../../../common/fields';
import { found } from '../../../common/refusal';
import {
  type Feed,
  OMISSION_REASONS,
  SMALL_PICTURE,
  countSmallPictures,
  findFeed,
  offeredFeeds,
  listOmissions,
  listPublishedFeeds,
  publishFeed,
  queueFeedBuild,
} from '../../../shop/feeds';
import type { StaffAction } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { feedPath } from '../../feeds/routes';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';
import { carrierRoutes } from './carriers';
import { categoryRoutes } from './categories';

function feedOf(visit: Visit): Feed {
  return found(findFeed(visit.params.name));
}

function logEntry(visit: Visit, action: string): StaffAction {
  return { action: `admin-feeds.log.${action}`, subject: feedOf(visit).name, path: FEEDS_PATH };
}

async function showFeeds(visit: Visit): Promise<Reply> {
  const states = await listPublishedFeeds(visit.shop);
  const smallPictures = await countSmallPictures(visit.shop);
  const feeds = offeredFeeds(visit.shop.settings).map((feed) => ({
    name: feed.name,
    address: visit.shop.env.baseUrl + feedPath(feed),
    smallPictures: smallPictures.get(feed.name) ?? 0,
    hasReport: !feed.isAvailability,
    state: states.find(({ name }) => name === feed.name),
  }));
  return adminPage(visit, FeedsPage, { feeds }, visit.t('admin.nav.feeds'));
}

async function showOmissions(visit: Visit): Promise<Reply> {
  const feed = feedOf(visit);
  const query = listQueryOf(visit);
  const list = await listOmissions(visit.shop, feed, query);
  const isOfPictures = query.filters.reason === SMALL_PICTURE;
  const title = visit.t(isOfPictures ? 'admin-feeds.small.title' : 'admin-feeds.omittedFrom', {
    feed: visit.t(`admin-feeds.feed.${feed.name}`),
  });
  const reasons = [
    ...OMISSION_REASONS,
    ...(feed.site === 'google' ? ([SMALL_PICTURE] as const) : []),
  ];
  const props = { name: feed.name, title, query, list, reasons, isOfPictures };
  return adminPage(visit, OmissionsPage, props, title);
}

export const adminFeedsRoutes: Route[] = [
  get(FEEDS_PATH, ADMIN, showFeeds),
  ...categoryRoutes,
  ...carrierRoutes,
  get(`${FEEDS_PATH}/:name/omitted`, ADMIN, showOmissions),
  ...adminForm({
    path: `${FEEDS_PATH}/:name/publish`,
    schema: z.object({ published: checkbox() }),
    act: (visit, { published }) => publishFeed(visit.shop, feedOf(visit), published),
    log: (_result, { published }, visit) => logEntry(visit, published ? 'published' : 'withdrawn'),
    done: (visit, _result, { published }) =>
      redirect(visit.href(FEEDS_PATH), {
        phrase: published ? 'admin-feeds.queued' : 'admin-feeds.log.withdrawn',
      }),
  }),
  ...adminForm({
    path: `${FEEDS_PATH}/:name/build`,
    schema: z.object({}),
    act: (visit) => queueFeedBuild(visit.shop, feedOf(visit)),
    log: (_result, _input, visit) => logEntry(visit, 'rebuilt'),
    done: (visit) => redirect(visit.href(FEEDS_PATH), { phrase: 'admin-feeds.queued' }),
  }),
];
