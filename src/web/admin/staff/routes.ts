import { LogPage } from '../../../../views/admin/staff/LogPage';
import { listStaffLog } from '../../../shop/staff';
import { type Route, get } from '../../core/route';
import { secondFactorRoutes } from '../../sign-in/second-factor';
import { ADMIN, adminPage, listQueryOf } from '../core';
import { explainEntry, storedNamesOf } from './explain-entry';
import { memberRoutes } from './members';
import { ownAccessRoutes } from './own-access';

export const adminStaffRoutes: Route[] = [
  ...memberRoutes,
  ...ownAccessRoutes,
  ...secondFactorRoutes,
  get('/admin/log', ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const { items, total } = await listStaffLog(visit.shop, query, {
      t: visit.t,
      storedNamesOf: (word) => storedNamesOf(visit.language, word),
    });
    const list = { items: items.map((entry) => explainEntry(visit.language, entry)), total };
    return adminPage(visit, LogPage, { query, list }, visit.t('admin.nav.log'));
  }),
];
