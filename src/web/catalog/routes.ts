import { CACHED, PUBLIC, type Route, get, getOrPost, post } from '../core/route';
import {
  CATEGORY_QUERY,
  answerBreadcrumb,
  answerCategory,
  answerFilterChoices,
  answerMenuItems,
  answerTree,
} from './category-calls';
import { showCategory } from './category-page';
import {
  AVAILABILITY_QUERY,
  PRODUCT_QUERY,
  answerAvailability,
  answerProducts,
} from './product-calls';

export const catalogRoutes: Route[] = [
  ...getOrPost('/api/product', { ...CACHED, input: PRODUCT_QUERY }, answerProducts),
  post('/api/product/availability', { ...PUBLIC, input: AVAILABILITY_QUERY }, answerAvailability),
  get('/api/category', { ...CACHED, input: CATEGORY_QUERY }, answerMenuItems),
  post('/api/categories', { ...PUBLIC, input: CATEGORY_QUERY }, answerTree),
  get('/api/category/:id', CACHED, answerCategory),
  get('/api/category/:id/filter', CACHED, answerFilterChoices),
  get('/api/breadcrumb/:id', CACHED, answerBreadcrumb),
  get('/:slug{/:page{/:sort{/:filter}}}', { ...CACHED, ignoresAccount: true }, showCategory),
];
