import type { Day } from './dates';
import { COMPANY, type PickupPoint } from './delivery';
import type { Country } from './markets';
import { PATHS } from './paths';

export const PICKUP_PATH = `${PATHS.cartShipping}/miesto`;
export const BRANCH_LIMIT = 1000;

/** The pickup service numbers the carriers in its own way. By delivery company. */
export const MAP_COMPANY: Record<number, number> = {
  [COMPANY.packeta]: 1,
  [COMPANY.glsPoint]: 4,
  [COMPANY.postOffice]: 9,
  [COMPANY.dpdPoint]: 17,
  [COMPANY.spsPoint]: 19,
  [COMPANY.pplPoint]: 21,
  [COMPANY.balikovna]: 23,
};

export const MODAL_MODES = ['pc', 'mobile', 'all'] as const;

/** A branch as its carrier describes it. */
export interface Branch extends PickupPoint {
  latitude: number | null;
  longitude: number | null;
  active: boolean;
  /** The first and the last day of a closure that the carrier has announced. */
  holidayFrom?: Day | null;
  holidayUntil?: Day | null;
  isLocker: boolean;
  /** Whether a parcel can be paid for there. */
  takesCash: boolean;
  takesCard: boolean;
  maxWeightGrams: number | null;
  /** From Monday; empty on a day when it is closed. */
  hours: string[];
  photos: { thumbnail: string; normal: string }[];
}

/** A branch as a pickup service answers. An outside one may leave out what is optional. */
export interface BranchJson {
  id: string | number;
  name: string;
  place?: string | null;
  active: boolean;
  address: {
    latitude: number | null;
    longitude: number | null;
    street?: string;
    city?: string;
    zip?: string;
    country?: string;
  };
  openingHoursCompact?: string[];
  photos?: { size: string; filePath: string }[];
  creditCardPayment?: boolean;
  /** The carrier's own id. */
  code?: string;
  company?: { id: number };
  cashOnDelivery?: boolean;
  /** Kilograms. */
  maxWeight?: number | null;
}

export interface PickerSetup {
  company: number;
  country: Country;
  weightGrams: number;
  /** The outside pickup service, if the shop is not its own. */
  serviceUrl?: string;
  tileUrl: string;
  tileCredit: string;
  modal: (typeof MODAL_MODES)[number];
  /** The point that the cart has now. */
  chosenId?: string;
}

export function addressLine({
  street,
  zip = '',
  city = '',
}: Partial<Record<'street' | 'zip' | 'city', string>>): string {
  const town = `${zip.replace(/^(\d{3})(\d{2})$/, '$1 $2')} ${city}`.trim();
  return [street, town].filter(Boolean).join(', ');
}

export function takesParcel(branch: BranchJson, weightGrams: number): boolean {
  return branch.active && weightGrams <= (branch.maxWeight ?? Infinity) * 1000;
}

/** The group of texts that speaks of this company's branches. */
export function wordingOf(company: number): string {
  return company === COMPANY.postOffice ? 'shipping.pickup.office' : 'shipping.pickup.point';
}
