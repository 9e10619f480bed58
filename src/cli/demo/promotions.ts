import { saveDeal } from '../../shop/catalog';
import { saveGift, saveService, saveVoucher, VOUCHER_TYPE } from '../../shop/promotions';
import { changeSettings } from '../../shop/settings';
import type { Shop } from '../../shop/shop';
import { GIFTS, SERVICES, VOUCHER_GIFT } from './contents/promotions';
import { type Demo, lookUp } from './demo';

export async function addPromotions(shop: Shop, demo: Demo): Promise<void> {
  // The check digits are right, but no bank has the code 0000.
  await changeSettings(shop, { 'bank.iban': 'SK4900000000000000000019', 'bank.swift': 'DEMOSKBX' });
  for (const service of SERVICES) await saveService(shop, service);
  for (const { recipe, ...gift } of GIFTS) {
    await saveGift(shop, { ...gift, picture: lookUp(demo.pictures, recipe) });
  }

  const category_ids = [lookUp(demo.categories, 'balloons')];
  await saveDeal(shop, { name: 'Balóny', category_ids });

  const { recipe, ...gift } = VOUCHER_GIFT;
  const giftId = await saveGift(shop, { ...gift, picture: lookUp(demo.pictures, recipe) });
  await saveVoucher(shop, {
    code: 'VITAJ5',
    type: VOUCHER_TYPE.amount,
    value: 500,
    amount_from: 2500,
  });
  await saveVoucher(shop, { code: 'JARMOK10', type: VOUCHER_TYPE.percent, value: 1000 });
  await saveVoucher(shop, { code: 'DOPRAVA', type: VOUCHER_TYPE.shipping, amount_from: 1500 });
  await saveVoucher(shop, { code: 'DARCEK', type: VOUCHER_TYPE.gift, gift_id: giftId });
}
