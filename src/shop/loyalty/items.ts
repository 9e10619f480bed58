import { indexBy, isPresent } from '../../common/lists';
import { guideItemId, offerItemId } from '../../common/loyalty';
import type { Viewer } from '../catalog';
import {
  type GuideCard,
  listUnlockedAttachments,
  listUnlockedGuides,
  loadAttachments,
  loadGuideCards,
} from '../guides';
import type { Shop } from '../shop';
import { benefitDescriber, canBeGiven } from './benefits';
import { listAllCouponOffers, loadClaimedIds } from './coupon-offers';
import { TARGETS, listAllPointItems } from './save-item';
import type { OfferedItem, PointItem, PointItemKind, WholePointItem } from './types';

type Target = Pick<PointItem, 'name' | 'picture' | 'minimum'> & {
  id: number;
  /** Its price as an item of its own, if it is one. */
  ownPrice: number | null;
};

function ownPriceOf(mode: GuideCard['obtainMode'], points: number | null): number | null {
  if (mode === 'free') return 0;
  return mode === 'points' ? points : null;
}

/** Published and locked: a guide that is open to everyone is not worth any points. */
async function loadGuideTargets(shop: Shop, viewer: Viewer): Promise<Target[]> {
  const locked = shop.db('guides').whereNotNull('obtain_mode').orderBy('id', 'desc');
  const cards = await loadGuideCards(shop, viewer.language, await locked.pluck('id'));
  return cards.map(({ id, title, picture, obtainMode, pointsPrice }) => ({
    id,
    name: title,
    picture,
    ownPrice: ownPriceOf(obtainMode, pointsPrice),
  }));
}

async function loadOfferTargets(shop: Shop, viewer: Viewer): Promise<Target[]> {
  const describe = await benefitDescriber(shop, viewer);
  return (await listAllCouponOffers(shop)).flatMap((offer) => {
    const benefit = describe(offer);
    if (!offer.active || !canBeGiven(benefit)) return [];
    const ownPrice = ownPriceOf(offer.obtain_mode, offer.points_price);
    const { title: name, gift, minimum } = benefit;
    return { id: offer.id, name, picture: gift?.picture ?? null, minimum, ownPrice };
  });
}

function ownItems(kind: PointItemKind, targets: Target[], idOf: typeof guideItemId): PointItem[] {
  return targets.flatMap(({ id, ownPrice: price, ...shown }) => {
    if (price === null) return [];
    return { ...shown, id: idOf(id), kind, price, points: 0, targetId: id, listed: price > 0 };
  });
}

/** What can be claimed now: the items made by hand, then coupon offers and guides. */
async function loadPointItems(shop: Shop, viewer: Viewer): Promise<PointItem[]> {
  const rows = (await listAllPointItems(shop)).filter((row) => row.active);
  const guides = await loadGuideTargets(shop, viewer);
  const offers = await loadOfferTargets(shop, viewer);
  const files = await loadAttachments(shop, rows.map((row) => row.attachment_id).filter(isPresent));
  const targets = {
    guide: indexBy(guides, (guide) => guide.id),
    voucher: indexBy(offers, (offer) => offer.id),
    attachment: indexBy(files, (file) => file.id),
  };

  function toItem(row: WholePointItem): PointItem | undefined {
    const { id, kind, price, points, listed, names } = row;
    const target: Pick<Target, 'id' | 'picture' | 'minimum'> | undefined =
      kind === 'points' ? { id, picture: null } : targets[kind].get(row[TARGETS[kind].column] ?? 0);
    if (!target) return undefined;
    const name = names[viewer.language] ?? names.sk;
    const { id: targetId, picture, minimum } = target;
    return { id, kind, name, picture, minimum, price, points, targetId, listed };
  }

  return [
    ...rows.map(toItem).filter(isPresent),
    ...ownItems('voucher', offers, offerItemId),
    ...ownItems('guide', guides, guideItemId),
  ];
}

/** The same, with what the account has taken. A guest has taken nothing. */
export async function listPointItems(
  shop: Shop,
  viewer: Viewer,
  accountId = 0,
): Promise<OfferedItem[]> {
  const claimed = await loadClaimedIds(shop, accountId);
  const unlocked = new Set([
    ...(await listUnlockedGuides(shop, viewer.language, accountId)).map(({ id }) => `guide ${id}`),
    ...(await listUnlockedAttachments(shop, accountId)).map(({ id }) => `attachment ${id}`),
  ]);
  return (await loadPointItems(shop, viewer)).map((item) => ({
    ...item,
    isTaken: claimed.has(item.id) || unlocked.has(`${item.kind} ${item.targetId}`),
  }));
}
