import { CategoryPage } from '../../../views/catalog/CategoryPage';
import { GuideListPage } from '../../../views/guides/GuideListPage';
import { GuidePage } from '../../../views/guides/GuidePage';
import { HomePage } from '../../../views/storefront/HomePage';
import { ProductPage } from '../../../views/catalog/ProductPage';
import { SearchPage } from '../../../views/search/SearchPage';
import type { Area } from '../core/page-renderer';

/** Where visits begin. These views use nothing of `views/entries/other-styles.ts`. */
const BROWSING_VIEWS = new Set<unknown>([
  HomePage,
  CategoryPage,
  SearchPage,
  ProductPage,
  GuideListPage,
  GuidePage,
]);

export function areaOf(view: unknown): Area {
  return BROWSING_VIEWS.has(view) ? 'browsing' : 'shop';
}
