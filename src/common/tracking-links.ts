import { COMPANY } from './delivery';
import type { Country } from './markets';

const POST = {
  sk: 'https://www.posta.sk/sledovanie-zasielok#parcel=',
  cz: 'https://www.postaonline.cz/trackandtrace/-/zasilka/cislo?parcelNumbers=',
};

const GLS = {
  sk: 'https://gls-group.eu/SK/sk/sledovanie-zasielok?match=',
  cz: 'https://gls-group.eu/CZ/cs/sledovani-zasilek?match=',
};

const PACKETA = {
  sk: 'https://tracking.packeta.com/sk/?id=',
  cz: 'https://tracking.packeta.com/cs/?id=',
};

const TRACKING_PAGES: Record<number, Record<Country, string> | undefined> = {
  [COMPANY.post]: POST,
  [COMPANY.postOffice]: POST,
  [COMPANY.expressCourier]: POST,
  [COMPANY.courier]: GLS,
  [COMPANY.glsPoint]: GLS,
  [COMPANY.packeta]: PACKETA,
};

interface Parcel {
  company: number | null;
  tracking_number: string;
  delivery_address: { country: Country };
}

/** The carrier's public page for an order's parcel. The owner's own deliveries have none. */
export function trackingUrl(parcel: Parcel): string | undefined {
  const pages = parcel.company === null ? undefined : TRACKING_PAGES[parcel.company];
  const number = parcel.tracking_number.replace(/\s/g, '');
  if (!pages || !number) return undefined;
  return pages[parcel.delivery_address.country] + encodeURIComponent(number);
}

/** The buyer learns the number when the parcel leaves: until then a correction can void it. */
export function sentParcelNumber(order: {
  sent_at: number | null;
  tracking_number: string;
}): string {
  return order.sent_at === null ? '' : order.tracking_number;
}
