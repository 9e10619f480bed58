import { chunk, groupBy } from '../../common/lists';
import { type ProductDraft, findLargeFamilies, lockFamilies, writeProducts } from '../catalog';
import { type Redirect, storeRedirects } from '../redirects';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';
import { type FollowUp, followUpFamily } from './large-families';
import { recordDrafts } from './record-drafts';

/** A redirect without a product leads to the draft's. */
type DraftWithRedirects = ProductDraft & { redirects?: Redirect[] };

function redirectsOf(drafts: DraftWithRedirects[], ids: number[]): Redirect[] {
  return drafts.flatMap(({ redirects = [] }, index) =>
    redirects.map((each) => ({ ...each, product_id: each.product_id ?? ids[index] ?? null })),
  );
}

function keepsSearchedParts(draft: ProductDraft): boolean {
  const { fields, texts, tags, codes, attributeValueIds, prices = [] } = draft;
  return (
    !(fields ?? texts ?? tags ?? codes ?? attributeValueIds) &&
    prices.every((price) => price.amount !== null)
  );
}

/** Drafts that search need not hear of: it cares whether a product has a price, but not which. */
async function findRepriced({ db }: Shop, drafts: ProductDraft[]): Promise<Set<ProductDraft>> {
  const candidates = drafts.filter(
    (draft) => draft.id && (draft.prices ?? draft.stock) && keepsSearchedParts(draft),
  );
  const repriced = new Set<ProductDraft>();
  for (const batch of chunk(candidates, 500)) {
    const ids = batch.map((draft) => draft.id ?? 0);
    const prices = db('product_prices').where({ currency: 'EUR', tier: 'retail' });
    const priced = new Set(await prices.whereIn('product_id', ids).pluck('product_id'));
    for (const draft of batch) if (priced.has(draft.id ?? 0)) repriced.add(draft);
  }
  return repriced;
}

/** The parent of each of these products that is, or belongs to, a large family. */
async function largeFamilyByMember(shop: Shop, ids: number[]): Promise<Map<number, number>> {
  const large = await findLargeFamilies(shop, ids);
  if (large.size === 0) return new Map();
  const members = await lockFamilies(shop, ids);
  const pairs = members.map(({ id, parent_id }) => [id, parent_id ?? id] as const);
  return new Map(pairs.filter(([, parentId]) => large.has(parentId)));
}

/** A variant's values decide which of its siblings' values go into their names. */
function reachesSiblings({ id, fields, attributeValueIds }: ProductDraft): boolean {
  return !id || Boolean(attributeValueIds ?? fields?.parent_id);
}

interface SaveOptions {
  /** A large family is settled only by the save that follows. */
  hasMore?: boolean;
  /** Collects the large families whose variants alone are saved, for `settleFamiliesInSteps`. */
  unsettled?: Set<number>;
}

/** The one way to add or change products, in one transaction. Returns their ids in order. */
export async function saveProducts(
  shop: Shop,
  drafts: DraftWithRedirects[],
  { hasMore = false, unsettled }: SaveOptions = {},
): Promise<number[]> {
  return transact(shop, async (shop) => {
    const repriced = await findRepriced(shop, drafts);
    const ids = await recordDrafts(shop, drafts, (shop) => writeProducts(shop, drafts));
    const familyOf = await largeFamilyByMember(shop, ids);
    const saved = drafts.map((draft, index) => ({ draft, id: ids[index] ?? 0 }));
    for (const [parentId, members] of groupBy(saved, ({ id }) => familyOf.get(id))) {
      const searchedIds = members.filter(({ draft }) => !repriced.has(draft)).map(({ id }) => id);
      const hasParent = members.some(({ id }) => id === parentId);
      const reachesAll = hasParent || members.some(({ draft }) => reachesSiblings(draft));
      const followUp: FollowUp = reachesAll ? 'everything' : 'search';
      if (parentId === undefined) await indexProducts(shop, searchedIds);
      else if (reachesAll || searchedIds.length > 0) {
        if (!hasParent) unsettled?.add(parentId);
        const mayWait = hasMore || (unsettled && !hasParent);
        await followUpFamily(shop, parentId, mayWait ? 'later' : followUp);
      }
    }
    await storeRedirects(shop, redirectsOf(drafts, ids), 'keep');
    return ids;
  });
}

export async function saveProduct(shop: Shop, draft: ProductDraft): Promise<number> {
  const [id] = await saveProducts(shop, [draft]);
  return id as number;
}
