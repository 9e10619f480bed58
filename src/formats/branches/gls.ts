import { type Day, isDay } from '../../common/dates';
import type { Branch } from '../../common/pickup';
import {
  type Fields,
  codeOf,
  countryOf,
  fieldsOf,
  listOf,
  positionOf,
  requiredOf,
  spansOf,
  textOf,
  zipOf,
} from './values';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

/** A row is a weekday and its times; a break's times follow the closing time. */
function hoursOf(value: unknown): string[] {
  const rows = listOf(value).map((row) => listOf(row).map(textOf));
  return WEEKDAYS.map((weekday) => {
    const times = rows.filter(([day]) => Number(day) === weekday).flatMap((row) => row.slice(1));
    const [opens = '', closes = '', ...more] = times
      .filter(Boolean)
      .map((time) => time.padStart(5, '0'));
    if (!closes) return '';
    const isBreak = more.every((time) => time < closes);
    return spansOf(isBreak ? [opens, ...more, closes] : [opens, closes, ...more]);
  });
}

function dayIn(value: unknown): Day | null {
  const day = textOf(value).slice(0, 10);
  return isDay(day) ? day : null;
}

function holidayOf(value: unknown): Pick<Branch, 'holidayFrom' | 'holidayUntil'> {
  const { start, end } = fieldsOf(value);
  return { holidayFrom: dayIn(start), holidayUntil: dayIn(end) };
}

export function readGlsBranch(fields: Fields): Branch | undefined {
  const contact = fieldsOf(fields.contact);
  const country = countryOf(contact, 'countryCode');
  if (!country) return undefined;
  const [latitude, longitude] = listOf(fields.location);
  const features = listOf(fields.features).map(textOf);
  const isLocker = textOf(fields.type) === 'parcel-locker';
  const takesCard = features.includes('acceptsCard');
  return {
    code: codeOf(fields, 'id'),
    name: requiredOf(fields, 'name'),
    place: '',
    street: textOf(contact.address),
    city: textOf(contact.city),
    zip: zipOf(contact.postalCode),
    country,
    ...positionOf({ latitude, longitude }),
    // A point without `delivery` only takes parcels in.
    active: features.includes('delivery') && textOf(fields.lockerSaturation) !== 'outOfOrder',
    ...holidayOf(fields.holiday),
    isLocker,
    takesCash: !isLocker || takesCard || features.includes('acceptsCash'),
    takesCard,
    maxWeightGrams: null,
    hours: hoursOf(fields.hours),
    photos: [],
  };
}
