import { WatchedPage } from '../../../../views/admin/watchdog/WatchedPage';
import { pageWatchedProducts } from '../../../shop/watchdog';
import { type Route, get } from '../../core/route';
import { ADMIN, adminPage, listQueryOf } from '../core';

export const adminWatchdogRoutes: Route[] = [
  get('/admin/watchdogs', ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageWatchedProducts(visit.shop, query);
    return adminPage(visit, WatchedPage, { query, list }, visit.t('admin.nav.watchdogs'));
  }),
];
