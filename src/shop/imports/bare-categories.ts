import { groupBy } from '../../common/lists';
import { caseless } from '../../common/text';
import type { CatalogItem } from '../../formats/catalog';
import { type CategoryTree, categoryTrail } from '../catalog';

/** PrestaShop names a product's category without those above it. A name that only one has means that one. */
export function placeBareNames(tree: CategoryTree): (item: CatalogItem) => CatalogItem {
  const ofProducts = [...tree.byId.values()].filter(({ type }) => type === 'product');
  const byName = groupBy(ofProducts, ({ name }) => caseless(name));
  const place = (path: string[]): string[] => {
    const [only, other] = path.length === 1 ? (byName.get(caseless(path[0] ?? '')) ?? []) : [];
    return only && !other ? categoryTrail(tree, only.id).map(({ name }) => name) : path;
  };
  return (item) => (item.categories ? { ...item, categories: item.categories.map(place) } : item);
}
