import type { CompanyNumbers } from './company-numbers';
import type { Country } from './markets';

export interface Address extends CompanyNumbers {
  firstName: string;
  lastName: string;
  street: string;
  town: string;
  zip: string;
  country: Country;
  companyName: string;
}

export function fullName(person: Pick<Address, 'firstName' | 'lastName'>): string {
  return `${person.firstName} ${person.lastName}`.trim();
}

/** Who an order is with: the company, or else the person. */
export function buyerName(address: Address): string {
  return address.companyName || fullName(address);
}

/** `811 01` */
export function formatPostcode(zip: string): string {
  return zip.replace(/^(\d{3})(\d{2})$/, '$1 $2');
}

/** The address as it is written on an envelope, without the country. */
export function addressLines(address: Address): string[] {
  const town = `${formatPostcode(address.zip)} ${address.town}`.trim();
  return [address.companyName, fullName(address), address.street, town].filter(Boolean);
}
