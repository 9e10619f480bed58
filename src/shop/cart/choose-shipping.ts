import { COUNTRY_CODES, type Country } from '../../common/markets';
import { type Branch, type BranchJson, MAP_COMPANY } from '../../common/pickup';
import { invalidFields } from '../../common/refusal';
import { ServiceFailure } from '../../providers/http';
import { fetchOutsideBranch } from '../../providers/pack-service';
import type { ShippingChoice } from './change-choices';
import type { Shopper } from './types';
import { peekCart } from './review';
import { keepOutsideBranch, outsideServiceOf } from '../shipping';
import type { Shop } from '../shop';

function branchOf(point: BranchJson, country: Country): Branch {
  const { street = '', city = '', zip = '', latitude, longitude } = point.address;
  return {
    code: point.code ?? String(point.id),
    name: point.name,
    place: point.place ?? '',
    street,
    city,
    zip: zip.replace(/\s/g, ''),
    country,
    latitude,
    longitude,
    active: point.active,
    isLocker: false,
    takesCash: point.cashOnDelivery ?? true,
    takesCard: point.creditCardPayment ?? false,
    maxWeightGrams: point.maxWeight ? Math.round(point.maxWeight * 1000) : null,
    hours: [],
    photos: [],
  };
}

async function askService(
  shop: Shop,
  serviceUrl: string,
  id: string,
): Promise<BranchJson | undefined> {
  try {
    return await fetchOutsideBranch(serviceUrl, id);
  } catch (error) {
    if (!(error instanceof ServiceFailure)) throw error;
    shop.log.warn({ err: error }, 'could not verify a pickup point');
    throw invalidFields({ package_location: 'shipping.pickup.errors.service' });
  }
}

/** Asks an outside pickup service about the point before the cart's transaction begins. */
export async function verifyShippingChoice(
  shop: Shop,
  shopper: Shopper,
  choice: ShippingChoice,
): Promise<ShippingChoice> {
  if (!choice.package_location || !shop.env.packServiceUrl) return choice;
  const { cart, quote } = await peekCart(shop, shopper);
  const company = choice.company ?? cart.company;
  const serviceUrl = company === null ? undefined : outsideServiceOf(shop, company);
  if (company === null || !serviceUrl) return choice;

  const point = await askService(shop, serviceUrl, choice.package_location);
  const named = point?.address.country?.toLowerCase() ?? choice.country ?? quote.parcel.country;
  const country = COUNTRY_CODES.find((code) => code === named);
  const isOtherCarrier = point?.company && point.company.id !== MAP_COMPANY[company];
  if (!point || !country || isOtherCarrier)
    throw invalidFields({ package_location: 'cart.errors.point' });
  const branch = branchOf(point, country);
  await keepOutsideBranch(shop, company, branch);
  return { ...choice, company, package_location: branch.code };
}
