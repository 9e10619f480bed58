import { type Address, addressLines } from '../../common/addresses';
import { checkDigitWarning, companyNumberLines } from '../../common/company-numbers';
import { formatPhone } from '../../common/contacts';
import { say } from '../../common/phrases';
import { type Contact, addressJson } from '../../shop/customers';
import type { Visit } from '../core/visit';
import type { AddressJson, ContactListJson } from './answers';

export function namedAddressJson({ t }: Visit, address: Address): AddressJson {
  const country = { code: address.country, name: t(`ui.country.${address.country}`) };
  return { ...addressJson(address), country };
}

export function cardLines({ t }: Visit, address: Address): string[] {
  const warning = checkDigitWarning(address);
  return [
    ...addressLines(address),
    t(`ui.country.${address.country}`),
    ...companyNumberLines(t, address),
    ...(warning ? [say(t, warning)] : []),
  ];
}

function contactJson(visit: Visit, { id, value }: Contact): ContactListJson['list'][number] {
  if (!('raw' in value))
    return { id, ...namedAddressJson(visit, value), lines: cardLines(visit, value) };
  const isPhone = !value.raw.includes('@');
  const fields = isPhone ? { ...value, clear: value.raw } : value;
  return { id, ...fields, lines: [isPhone ? formatPhone(value.raw) : value.raw] };
}

export function contactListJson(visit: Visit, contacts: Contact[]): ContactListJson {
  return {
    success: true,
    list: contacts.map((contact) => contactJson(visit, contact)),
    mainId: contacts.find((contact) => contact.is_main)?.id ?? null,
  };
}
