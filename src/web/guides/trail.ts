import { PATHS } from '../../common/paths';
import { type CategoryTree, categoryTrail } from '../../shop/catalog';
import type { Crumb } from '../../ui/Breadcrumb';
import { type Reply, movedTo } from '../core/reply';
import type { Visit } from '../core/visit';

export function guideTrail(visit: Visit, tree: CategoryTree, categoryId: number | null): Crumb[] {
  const categories = categoryTrail(tree, categoryId).filter((category) => category.isVisible);
  return [{ name: visit.t('guides.title'), path: PATHS.guides }, ...categories];
}

/** A 301 to the page's present path, with the query kept. */
export function moveTo(visit: Visit, path: string): Reply {
  return movedTo(visit.href(path + visit.url.slice(visit.path.length)));
}
