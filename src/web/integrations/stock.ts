import { STOCK_FEED } from '../../shop/integrations';
import type { Route } from '../core/route';
import { apiList } from './lists';

export const stockCalls: Route[] = [apiList('/api/admin/v1/stock', 'stock', STOCK_FEED)];
