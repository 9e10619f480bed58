import { z } from 'zod';
import { ReviewList } from '../../../../views/admin/reviews/ReviewList';
import { undoably } from '../../../shop/journal';
import { countPendingReviews, moderateReviews, pageReviews } from '../../../shop/reviews';
import { loggedIds } from '../../../shop/staff';
import { type Route, get } from '../../core/route';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';
import { CHOSEN_IDS } from '../promotions/form-parts';

export const adminReviewRoutes: Route[] = [
  get('/admin/reviews', ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageReviews(visit.shop, query);
    const pending = await countPendingReviews(visit.shop);
    return adminPage(visit, ReviewList, { query, list, pending }, visit.t('admin.nav.reviews'));
  }),
  ...adminForm({
    path: '/admin/reviews',
    schema: z.object({
      ids: CHOSEN_IDS,
      status: z.enum(['approved', 'rejected'], 'fields.choice'),
    }),
    act: ({ shop }, { ids, status }) =>
      undoably(shop, { kind: `admin-undo.kind.${status}`, name: '' }, (shop) =>
        moderateReviews(shop, ids, status),
      ),
    log: (_result, { ids, status }) => ({
      action: `admin-reviews.log.${status}`,
      detail: loggedIds(...ids),
      path: `/admin/reviews?status=${status}`,
    }),
  }),
];
