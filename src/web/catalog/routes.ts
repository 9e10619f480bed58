import { CACHED, PUBLIC, type Route, get, post } from '../core/route';
import {
  answerBreadcrumb,
  answerCategory,
  answerFilterChoices,
  answerMenuItems,
  answerTree,
} from './category-calls';
import { showCategory } from './category-page';
import { answerAvailability, answerProducts } from './product-calls';

export const catalogRoutes: Route[] = [
  get('/api/product', CACHED, (visit) => answerProducts(visit, visit.query)),
  post('/api/product', PUBLIC, (visit) => answerProducts(visit, visit.body)),
  post('/api/product/availability', PUBLIC, answerAvailability),
  get('/api/category', CACHED, answerMenuItems),
  post('/api/categories', PUBLIC, answerTree),
  get('/api/category/:id', CACHED, answerCategory),
  get('/api/category/:id/filter', CACHED, answerFilterChoices),
  get('/api/breadcrumb/:id', CACHED, answerBreadcrumb),
  get('/:slug{/:page{/:sort{/:filter}}}', CACHED, showCategory),
];
