import type { Country } from '../../common/markets';
import type { Branch } from '../../common/pickup';
import {
  type Fields,
  codeOf,
  countryOf,
  gramsOf,
  positionOf,
  requiredOf,
  textOf,
  zipOf,
} from './values';

const DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

/** A house number that is not known comes as a zero. */
function streetOf(fields: Fields): string {
  const numbers = [fields.house_number, fields.orientation_number]
    .map(textOf)
    .filter((number) => number !== '' && number !== '0')
    .join('/');
  const street = textOf(fields.street) || textOf(fields.address);
  return numbers ? `${street || textOf(fields.city)} ${numbers}` : street;
}

function hoursOf(value: unknown): string {
  const text = textOf(value);
  return /[1-9]/.test(text) ? text.replace(/\s*-\s*/g, '–') : '';
}

/** A list of one country may leave the country out. */
export function readBalikobotBranch(fields: Fields, listed: Country): Branch | undefined {
  const country = textOf(fields.country) ? countryOf(fields, 'country') : listed;
  if (country !== listed) return undefined;
  const name = requiredOf(fields, 'name');
  const isLocker = /box|locker/i.test(`${textOf(fields.type)} ${name}`);
  return {
    code: codeOf(fields, textOf(fields.branch_id) ? 'branch_id' : 'id'),
    name,
    place: '',
    street: streetOf(fields),
    city: textOf(fields.city),
    zip: zipOf(fields.zip),
    country,
    ...positionOf(fields),
    active: true,
    isLocker,
    // The lists do not say which lockers take money.
    takesCash: !isLocker,
    takesCard: false,
    maxWeightGrams: gramsOf(fields, 'max_weight'),
    hours: DAYS.map((day) => hoursOf(fields[`opening_${day}`])),
    photos: [],
  };
}
