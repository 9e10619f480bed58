import type { Picture } from '../../common/images';
import type { Minor } from '../../common/money';
import type { Viewer } from '../catalog';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import { type Names, loadNamed, saveNamed } from './names';

/** Amounts are in EUR. */
export interface GiftRow {
  id: number;
  active: boolean;
  /** Null for a gift that comes only with a voucher. */
  amount_min: Minor | null;
  amount_max: Minor | null;
  worth: Minor;
  picture: Picture | null;
}

/** Amounts are in the viewer's currency. */
export interface Gift {
  id: number;
  name: string;
  picture: Picture | null;
  worth: Minor;
  amountMin: Minor | null;
  amountMax: Minor | null;
}

export type OfferedGift = Gift & { amountMin: Minor };

export async function listActiveGifts(shop: Shop, viewer: Viewer): Promise<Gift[]> {
  const convert = (amount: Minor): Minor => fromEuros(shop.settings, amount, viewer.currency);
  const rows = await loadNamed<GiftRow>(shop, 'gift', viewer.language);
  return rows
    .filter((row) => row.active)
    .map((row) => ({
      id: row.id,
      name: row.name,
      picture: row.picture,
      worth: convert(row.worth),
      amountMin: row.amount_min === null ? null : convert(row.amount_min),
      amountMax: row.amount_max === null ? null : convert(row.amount_max),
    }));
}

/** The gifts that a large enough cart may choose, the nearest first. */
export async function listOfferedGifts(shop: Shop, viewer: Viewer): Promise<OfferedGift[]> {
  const gifts = await listActiveGifts(shop, viewer);
  return gifts
    .filter((gift): gift is OfferedGift => gift.amountMin !== null)
    .sort((a, b) => a.amountMin - b.amountMin);
}

export function isGiftReached(gift: OfferedGift, subtotal: Minor): boolean {
  return gift.amountMin <= subtotal && subtotal < (gift.amountMax ?? Infinity);
}

export interface GiftDraft extends Partial<GiftRow> {
  names: Names;
}

export function saveGift(
  shop: Shop,
  { id, names, picture, ...fields }: GiftDraft,
): Promise<number> {
  const row = {
    active: true,
    ...fields,
    ...(picture !== undefined && { picture: picture && JSON.stringify(picture) }),
  };
  return saveNamed(shop, 'gift', { id, names, row });
}
