import type { z } from 'zod';
import { countryCode, currencyCode, money, named, saleUnit, taxRegime, text } from '../api/shapes';

export const API_ADDRESS = named('ApiAddress', {
  first_name: text,
  last_name: text,
  street: text,
  town: text,
  zip: text,
  country: countryCode,
  company_name: text,
  company_number: text.describe('IČO'),
  company_tax_number: text.describe('DIČ in Slovakia'),
  company_vat: text.describe('IČ DPH in Slovakia, DIČ in Czechia'),
});

export type AddressJson = z.infer<typeof API_ADDRESS>;

export const ITEM_PRICE = {
  sold_by: saleUnit,
  price: money.describe('Of one unit, with VAT'),
  discount: money,
};

export const TAXATION = { currency: currencyCode, tax_regime: taxRegime, tax_country: countryCode };
