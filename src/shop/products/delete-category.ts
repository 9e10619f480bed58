import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  type EditableCategory,
  checkCategoryIsLeaf,
  draftCategoryExits,
  readEditableCategory,
  removeCategory,
} from '../catalog';
import { type Shop, transact } from '../shop';
import { BATCH } from './run-sales';
import { saveProducts } from './save-products';

/** Moves a batch of products out, and with the last batch deletes the category. */
async function emptyOrRemove(shop: Shop, category: EditableCategory): Promise<boolean> {
  await checkCategoryIsLeaf(shop, category.id);
  const drafts = await draftCategoryExits(shop, category, BATCH);
  await saveProducts(shop, drafts);
  if (drafts.length === BATCH) return false;
  await removeCategory(shop, category.id);
  return true;
}

/** Its products go to the category above it. */
export async function deleteCategory(shop: Shop, id: number): Promise<EditableCategory> {
  const category = await readEditableCategory(shop, id);
  while (!(await transact(shop, (shop) => emptyOrRemove(shop, category)))) await letOthersRun();
  return category;
}
