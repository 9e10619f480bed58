import { found } from '../../common/refusal';
import { PRODUCT_FEED, readRecord, withoutPurchasing } from '../../shop/integrations';
import { may } from '../admin/core';
import { type Reply, json } from '../core/reply';
import type { Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiRead } from './calls';
import { apiList } from './lists';

function shown(visit: Visit, record: object): object {
  return may(visit, 'reports:read') ? record : withoutPurchasing(record);
}

async function answerProduct(visit: Visit, code = visit.params.code, status = 200): Promise<Reply> {
  return json(shown(visit, found(await readRecord(visit.shop, PRODUCT_FEED, code))), status);
}

export const productCalls: Route[] = [
  apiList('/api/admin/v1/products', 'products', PRODUCT_FEED, shown),
  apiRead({
    path: '/api/admin/v1/products/:code',
    section: 'products',
    answer: (visit) => answerProduct(visit),
  }),
];
