import { groupBy, indexBy, isPresent } from '../../common/lists';
import { localPath } from '../../common/markets';
import { productPath } from '../../common/paths';
import { found } from '../../common/refusal';
import { caseless } from '../../common/text';
import { type Offer, loadVisibleOffers, viewerOf } from '../catalog';
import type { ProductFinder } from '../imports';
import { type Shop, transact } from '../shop';
import type { MoveLine } from './types';

/** Shops join a variant's name and its values by different marks. */
function wordsOf(title: string): string {
  return (caseless(title).match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}

function compare(line: MoveLine, offer?: Offer): Pick<MoveLine, 'state' | 'target' | 'product'> {
  if (!offer) return { state: 'absent', target: '', product: null };
  const old = found(line.item);
  const product = { id: offer.id, name: offer.name, price: offer.price.amount };
  const isSame = wordsOf(old.name) === wordsOf(product.name) && old.price === product.price;
  const target = localPath(line.language, productPath(offer));
  return { state: isSame ? 'same' : 'differs', target, product };
}

/** Against the title and the price that a guest sees in the feed's market. */
export async function compareItems(
  shop: Shop,
  lines: MoveLine[],
  find: ProductFinder,
): Promise<void> {
  for (const [language, own] of groupBy(lines, (line) => line.language)) {
    const ids: (number | undefined)[] = [];
    for (const { item, address } of own) {
      // Only a redirect tells what an old `/p/5` is here, so the address gets a domain of no shop.
      ids.push(await find({ ...found(item), url: address && `http://old.invalid${address}` }));
    }
    const shown = await loadVisibleOffers(shop, viewerOf(language), ids.filter(isPresent));
    const offers = indexBy(shown, (offer) => offer.id);
    await transact(shop, async ({ db }) => {
      for (const [index, line] of own.entries()) {
        const { product, ...result } = compare(line, offers.get(ids[index] ?? 0));
        await db('move_lines')
          .where({ id: line.id })
          .update({ ...result, product: product && JSON.stringify(product) });
      }
    });
  }
}
