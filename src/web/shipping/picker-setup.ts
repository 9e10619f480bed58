import type { PickerSetup } from '../../common/pickup';
import type { Quote } from '../../shop/cart';
import { branchIdOf, outsideServiceOf } from '../../shop/shipping';
import type { Shop } from '../../shop/shop';
import type { ExtraSources } from '../core/security-headers';

export function pickerSetupOf(
  shop: Shop,
  { delivery, parcel, branch }: Quote,
): PickerSetup | undefined {
  if (!delivery?.needsPoint) return undefined;
  return {
    company: delivery.company,
    country: parcel.country,
    weightGrams: parcel.weightGrams,
    serviceUrl: outsideServiceOf(shop, delivery.company),
    tileUrl: shop.settings['branches.tile_url'],
    tileCredit: shop.settings['branches.tile_credit'],
    modal: shop.settings['branches.picker_modal'],
    chosenId: branch && branchIdOf(branch),
  };
}

/** Step 2 needs them before a company is chosen, because it changes without a new page. */
export function pickerSources({ settings, env }: Shop): ExtraSources {
  const tiles = settings['branches.tile_url'].split('/', 3).join('/').replace('{s}', '*');
  const service = env.packServiceUrl ? [new URL(env.packServiceUrl).origin] : [];
  return {
    'img-src': [tiles, ...settings['branches.photo_origins'], ...service],
    'connect-src': service,
  };
}
