import { found } from '../../common/refusal';
import { json } from '../core/reply';
import type { Route } from '../core/route';
import { apiRead } from './calls';
import { productCalls } from './products';
import { stockCalls } from './stock';

export const integrationsRoutes: Route[] = [
  apiRead({
    path: '/api/admin/v1/token',
    section: [],
    answer(visit) {
      const { name, scopes } = found(visit.token);
      return json({ name, scopes });
    },
  }),
  ...productCalls,
  ...stockCalls,
];
