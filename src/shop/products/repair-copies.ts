import {
  type OwnRow,
  findLargeFamilies,
  listStaleCopies,
  refreshFigures,
  settleFamilies,
} from '../catalog';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';
import { followUpFamily } from './large-families';

/** Works a product's stored copies out again. The check of the books asks for this with a save. */
export async function repairCopies(shop: Shop, { id, parent_id }: OwnRow): Promise<void> {
  await transact(shop, async (shop) => {
    const [largeId] = await findLargeFamilies(shop, [id]);
    if (largeId) await followUpFamily(shop, largeId, 'everything');
    else if ((await listStaleCopies(shop, [id, id])).length > 0) {
      await settleFamilies(shop, [parent_id ?? id]);
      await indexProducts(shop, [parent_id ?? id]);
    }
    await refreshFigures(shop, [id]);
  });
}
