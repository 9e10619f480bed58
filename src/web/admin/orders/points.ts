import { optionalText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import type { Quote } from '../../../shop/cart';
import { type Parcel, branchIdOf, searchBranches } from '../../../shop/shipping';
import type { Shop } from '../../../shop/shop';
import type { Option } from '../../../ui/fields';

const MOST_POINTS = 40;

interface Shipment extends Pick<Quote, 'delivery' | 'branch'> {
  parcel: Pick<Parcel, 'country' | 'weightGrams'>;
}

/** The chosen point, then those that match the search or, without one, the buyer's town. */
export async function listPoints(
  shop: Shop,
  { delivery, branch: chosen, parcel }: Shipment,
  values: FormValues,
): Promise<Option[]> {
  if (!delivery?.needsPoint) return [];
  const found = await searchBranches(shop, {
    active: true,
    company: delivery.company,
    country: parcel.country,
    weightGrams: parcel.weightGrams,
    search: optionalText().safeParse(values.pointSearch || values.town).data,
    limit: MOST_POINTS,
  });
  const others = found.filter((branch) => branch.code !== chosen?.code);
  return [...(chosen ? [chosen] : []), ...others].map((branch) => ({
    value: branchIdOf(branch),
    label: `${branch.city}, ${branch.street} (${branch.place || branch.name})`,
  }));
}
