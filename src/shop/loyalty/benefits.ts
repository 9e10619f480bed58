import { indexBy } from '../../common/lists';
import { type Minor, formatMoney } from '../../common/money';
import { translator } from '../../platform/translations';
import type { Viewer } from '../catalog';
import { fromEuros } from '../pricing';
import { VOUCHER_TYPE, listActiveGifts } from '../promotions';
import type { Shop } from '../shop';
import type { Benefit, VoucherTerms } from './types';

function titleOf({ language, currency }: Viewer, benefit: Omit<Benefit, 'title'>): string {
  const t = translator(language);
  const { type, value, gift } = benefit;
  if (type === VOUCHER_TYPE.shipping) return t('loyalty.benefit.shipping');
  if (type === VOUCHER_TYPE.gift) {
    return gift ? t('loyalty.benefit.namedGift', { name: gift.name }) : t('loyalty.benefit.gift');
  }
  const size =
    type === VOUCHER_TYPE.amount
      ? formatMoney(value, currency, language)
      : (value / 10_000).toLocaleString(language, { style: 'percent', maximumFractionDigits: 2 });
  return t('loyalty.benefit.discount', { size });
}

/** Returns a function, so that a list of any length loads the gifts once. */
export async function benefitDescriber(
  shop: Shop,
  viewer: Viewer,
): Promise<(terms: VoucherTerms) => Benefit> {
  const gifts = indexBy(await listActiveGifts(shop, viewer), (gift) => gift.id);
  const convert = (amount: Minor): Minor => fromEuros(shop.settings, amount, viewer.currency);
  return ({ type, value, amount_from, gift_id }) => {
    const benefit = {
      type,
      value: type === VOUCHER_TYPE.amount ? convert(value) : value,
      minimum: convert(amount_from),
      gift: (gift_id && gifts.get(gift_id)) || null,
    };
    return { ...benefit, title: titleOf(viewer, benefit) };
  };
}

/** False for a gift that the shop no longer gives. */
export function canBeGiven({ type, gift }: Benefit): boolean {
  return type !== VOUCHER_TYPE.gift || gift !== null;
}
