import { toIsoTime, toIsoTimeOrNull } from '../../common/dates';
import { indexBy, unique } from '../../common/lists';
import { toMajor } from '../../common/money';
import type { VoucherJson } from '../../web/integrations/voucher-answers';
import { listNamedProducts } from '../catalog';
import type { Shop } from '../shop';

/** By voucher id. */
export async function loadVouchersJson(
  shop: Shop,
  ids: number[],
): Promise<Map<number, VoucherJson>> {
  const vouchers = await shop.db('vouchers').whereIn('id', ids).select();
  const productIds = unique(vouchers.flatMap((voucher) => voucher.product_ids));
  const products = indexBy(await listNamedProducts(shop, 'id', productIds), ({ id }) => id);
  return new Map(
    vouchers.map(({ id, category_ids, product_ids, activated_at, ...voucher }) => [
      id,
      {
        code: voucher.code,
        type: voucher.type,
        // A percentage is stored in hundredths, as euros are.
        value: toMajor(voucher.value),
        gift_id: voucher.gift_id,
        amount_from: toMajor(voucher.amount_from),
        date_to: voucher.date_to,
        max_uses: voucher.max_uses,
        uses: voucher.uses,
        active: voucher.active,
        customer_id: voucher.account_id,
        covers_all: category_ids.length === 0 && product_ids.length === 0,
        category_ids,
        products: product_ids.flatMap((each) => products.get(each)?.code ?? []),
        note: voucher.note,
        activated_at: toIsoTimeOrNull(activated_at),
        created_at: toIsoTime(voucher.created_at),
      },
    ]),
  );
}
