import type { Address } from '../../common/addresses';
import { normalizePostcode } from '../../common/contacts';
import { COUNTRY_CODES, type Country } from '../../common/markets';
import { fold } from '../../common/text';
import { parseName } from '../catalog/values';
import type { AddressPart, CustomerRow, Side } from './columns';

const COUNTRY_NAMES: Record<Country, RegExp> = {
  sk: /^(sk|svk|sr|slovensko|slovakia|slovenska republika|slovak republic)$/,
  cz: /^(cz|cze|cr|cesko|czechia|ceska republika|czech republic)$/,
};

export type Person = Pick<Address, 'firstName' | 'lastName'>;
type Place = Pick<Address, 'street' | 'town' | 'zip' | 'country'>;

/** From the first of the sides that has it. */
export function readPart(row: CustomerRow, sides: Side[], part: AddressPart): string {
  const field = sides.map((side) => `${side}${part}` as const).find((name) => row.text(name));
  return (field && row.read(field, parseName)) ?? '';
}

function splitName(name: string): Person {
  const space = name.lastIndexOf(' ');
  if (space < 0) return { firstName: name, lastName: '' };
  return { firstName: name.slice(0, space), lastName: name.slice(space + 1) };
}

export function readPerson(row: CustomerRow, sides: Side[]): Person {
  for (const side of sides) {
    const firstName = readPart(row, [side], 'first_name');
    const lastName = readPart(row, [side], 'last_name');
    const name = readPart(row, [side], 'name');
    if (lastName) return { firstName: firstName || name.replace(lastName, '').trim(), lastName };
    if (name || firstName) return splitName(name || firstName);
  }
  return { firstName: '', lastName: '' };
}

/** The country that the file names, or the two that it may mean when it names none. */
export function readCountries(row: CustomerRow, sides: Side[]): Country[] {
  const name = fold(readPart(row, sides, 'country'));
  return COUNTRY_CODES.filter((country) => !name || COUNTRY_NAMES[country].test(name));
}

/** Undefined when the row gives none, and null when no parcel of the shop could go there. */
export function readPlace(row: CustomerRow, sides: Side[]): Place | null | undefined {
  const read = (part: AddressPart): string => readPart(row, sides, part);
  const [street, town, written] = [read('street'), read('town'), read('zip')];
  if (!street && !town && !written) return undefined;
  if (!street || !town) return null;
  for (const country of readCountries(row, sides)) {
    // A spreadsheet drops the zero of `01001`.
    const zip = normalizePostcode(written.replace(/^\d{4}$/, '0$&'), country);
    if (zip) return { street: `${street} ${read('house_number')}`.trim(), town, zip, country };
  }
  return null;
}
