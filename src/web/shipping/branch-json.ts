import type { Translate } from '../../common/phrases';
import { MAP_COMPANY } from '../../common/pickup';
import { type StoredBranch, branchIdOf } from '../../shop/shipping';
import type { BriefBranchJson, FullBranchJson } from './answers';

/** From Monday. */
export function dayNames(t: Translate): string[] {
  return t('shipping.pickup.days').split(' ');
}

/** Neighbouring days with the same hours share a line; closed days have none. */
function compactHours(hours: string[], days: string[]): string[] {
  return hours.flatMap((text, first) => {
    if (text === '' || text === hours[first - 1]) return [];
    let last = first;
    while (hours[last + 1] === text) last += 1;
    return [`${days[first]}${last > first ? `–${days[last]}` : ''} ${text}`];
  });
}

/** Enough for a marker and a line of a list. */
export function briefBranchJson(branch: StoredBranch): BriefBranchJson {
  const { name, place, active, latitude, longitude, street, city, zip, country } = branch;
  const address = { longitude, latitude, street, city, zip, country };
  return { id: branchIdOf(branch), name, place, active, address };
}

export function branchJson(branch: StoredBranch, days: string[]): FullBranchJson {
  return {
    ...briefBranchJson(branch),
    openingHoursCompact: compactHours(branch.hours, days),
    photos: branch.photos.flatMap((photo) =>
      (['thumbnail', 'normal'] as const).map((size) => ({ size, filePath: photo[size] })),
    ),
    creditCardPayment: branch.takesCard,
    code: branch.code,
    company: { id: MAP_COMPANY[branch.company] ?? branch.company },
    cashOnDelivery: branch.takesCash,
    maxWeight: branch.maxWeightGrams === null ? null : branch.maxWeightGrams / 1000,
  };
}
