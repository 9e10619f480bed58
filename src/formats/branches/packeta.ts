import type { Branch } from '../../common/pickup';
import {
  type Fields,
  codeOf,
  countryOf,
  fieldsOf,
  flagOf,
  gramsOf,
  listOf,
  positionOf,
  requiredOf,
  textOf,
  zipOf,
} from './values';

const DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const CLOSED_FOR_GOOD = '5';
const MOST_PHOTOS = 3;

function photosOf(value: unknown): Branch['photos'] {
  return listOf(fieldsOf(value).photo ?? value)
    .map(fieldsOf)
    .map((photo) => ({ thumbnail: textOf(photo.thumbnail), normal: textOf(photo.normal) }))
    .filter((photo) => Object.values(photo).every((url) => /^https?:\/\//.test(url)))
    .slice(0, MOST_PHOTOS);
}

export function readPacketaBranch(fields: Fields): Branch | undefined {
  const country = countryOf(fields, 'country');
  if (!country) return undefined;
  const regular = fieldsOf(fieldsOf(fields.openingHours).regular);
  // A point that has closed for good can still be marked for display.
  const isClosed = textOf(fieldsOf(fields.status).statusId) === CLOSED_FOR_GOOD;
  return {
    code: codeOf(fields, 'id'),
    name: requiredOf(fields, 'name'),
    place: textOf(fields.place),
    street: textOf(fields.street),
    city: textOf(fields.city),
    zip: zipOf(fields.zip),
    country,
    ...positionOf(fields),
    active: !isClosed && (flagOf(fields, 'displayFrontend') ?? true),
    isLocker: textOf(fields.type).toLowerCase() === 'zbox',
    takesCash: flagOf(fields, 'codAllowed') ?? true,
    takesCard: flagOf(fields, 'creditCardPayment') ?? false,
    maxWeightGrams: gramsOf(fields, 'maxWeight'),
    hours: DAYS.map((day) => textOf(regular[day])),
    photos: photosOf(fields.photos),
  };
}
