import type { Address } from '../../common/addresses';
import type { AddressJson } from '../../web/integrations/shared-answers';

export function addressJson(address: Address): AddressJson {
  return {
    first_name: address.firstName,
    last_name: address.lastName,
    street: address.street,
    town: address.town,
    zip: address.zip,
    country: address.country,
    company_name: address.companyName,
    company_number: address.companyNumber,
    company_tax_number: address.companyTaxNumber ?? '',
    company_vat: address.companyVat,
  };
}
