import type { Country } from './markets';

export type VatStatus = 'valid' | 'invalid' | 'malformed' | 'unavailable';

/** A company as its country's register knows it. */
export interface RegisteredCompany {
  name: string;
  street: string;
  town: string;
  zip: string;
  country: Country;
  /** Only the Czech register has it, and it does not prove a VAT registration. */
  vatNumber: string;
  /** The Slovak DIČ, where the register of financial statements has it. */
  taxNumber?: string;
}

export interface CompanySearch {
  status: 'found' | 'unknown' | 'malformed' | 'unavailable';
  company?: RegisteredCompany;
}
