/** The little that a page must know of all variants. It reads whole offers only for those it shows. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { chunk, indexBy } from '../../common/lists';
import type { Minor } from '../../common/money';
import { fold } from '../../common/text';
import { type Shop, remember } from '../shop';
import { loadOffers, loadVisibleOffers } from './offers';
import { type ParameterRow, readParameters, readVariantIds } from './product-detail-rows';
import { type Variant, describeVariants } from './product-detail-variants';
import type { Offer, Viewer } from './types';
import { type Axis, findMatrix } from './variant-axes';

export interface OutlinedVariant
  extends Omit<Variant, 'offer'>, Pick<Offer, 'id' | 'slug' | 'measure' | 'leadDays'> {
  amount: Minor;
  isSoldOut: boolean;
  isDiscontinued: boolean;
  pictureFile: string | undefined;
  /** The key of its value on each axis. */
  place: string[];
  /** Folded, for a search among its siblings. */
  words: string;
}

export interface FamilyOutline {
  /** Those that the viewer may see, in the owner's order. */
  variants: OutlinedVariant[];
  axes: Axis[];
  /** The parent's own, and each value of its variants once. */
  parameterRows: ParameterRow[];
}

const OFFERS_AT_ONCE = 250;

async function readOutline(shop: Shop, viewer: Viewer, parentId: number): Promise<FamilyOutline> {
  const [parent] = await loadOffers(shop, viewer, [parentId]);
  const offers: Offer[] = [];
  for (const ids of chunk(await readVariantIds(shop, parentId), OFFERS_AT_ONCE)) {
    offers.push(...(await loadVisibleOffers(shop, viewer, ids)));
    await letOthersRun();
  }
  const ids = offers.map(({ id }) => id);
  const rows = await readParameters(shop, viewer.language, [parentId, ...ids]);
  await letOthersRun();
  const { axes, places } = findMatrix(rows, parentId, ids);
  const variants = describeVariants(parent?.name ?? '', offers, rows).map(
    ({ offer, ...told }, index) => ({
      ...told,
      id: offer.id,
      slug: offer.slug,
      measure: offer.measure,
      leadDays: offer.leadDays,
      amount: offer.price.amount,
      isSoldOut: offer.stock === 0,
      isDiscontinued: offer.isDiscontinued,
      pictureFile: offer.picture?.file,
      place: places[index] ?? [],
      words: fold([offer.name, offer.code, offer.ean, ...offer.ribbons].join(' ')),
    }),
  );
  const keyOf = (row: ParameterRow): string =>
    `${row.product_id === parentId} ${row.attribute_id} ${row.value_key}`;
  return { variants, axes, parameterRows: [...indexBy(rows, keyOf).values()] };
}

export function loadFamilyOutline(
  shop: Shop,
  viewer: Viewer,
  parentId: number,
): Promise<FamilyOutline> {
  return remember(
    shop,
    `family ${parentId} ${JSON.stringify(viewer)}`,
    ['products', 'offers', 'categories', 'settings'],
    () => readOutline(shop, viewer, parentId),
    // An outlined variant takes the room of about ten plain rows.
    ({ variants }) => variants.length * 10,
  );
}

/** Those that have every word of the text, or the text as their id. */
export function searchVariants(variants: OutlinedVariant[], text: string): OutlinedVariant[] {
  const wanted = fold(text).split(/\s+/);
  return variants.filter(
    ({ id, words }) => String(id) === text || wanted.every((word) => words.includes(word)),
  );
}
