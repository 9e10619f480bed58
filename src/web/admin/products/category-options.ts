import { type CategoryType, outlineCategories } from '../../../shop/catalog';
import type { Option } from '../../../ui/fields';
import type { Visit } from '../../core/visit';

export async function categoryOptions(
  { shop, language }: Visit,
  type: CategoryType = 'product',
): Promise<Option[]> {
  const categories = await outlineCategories(shop, language, type);
  return categories.map(({ id, trail }) => ({ value: id, label: trail.join(' › ') }));
}
