import type { FileRecord } from '../faults';
import { type FieldOf, bySynonyms } from '../tables';

const ADDRESS_PARTS = {
  name: ['full name', 'celé meno', 'celé jméno', 'meno a priezvisko', 'jméno a příjmení'],
  first_name: ['meno', 'jméno', 'krstné meno', 'křestní jméno'],
  last_name: ['priezvisko', 'příjmení', 'surname'],
  company: ['firma', 'spoločnosť', 'společnost', 'názov firmy', 'název firmy', 'company name'],
  street: ['ulica', 'ulice', 'ulica a číslo', 'ulice a číslo', 'adresa', 'address', 'address 1'],
  house_number: ['číslo domu', 'číslo popisné', 'popisné číslo', 'address 2'],
  town: ['mesto', 'město', 'obec', 'city'],
  zip: ['PSČ', 'postcode', 'postal code', 'zip code'],
  country: ['krajina', 'štát', 'země', 'stát', 'country name', 'country code', 'country / region'],
  phone: ['telefón', 'tel', 'mobil', 'telefónne číslo', 'telefonní číslo', 'phone number'],
};

const SIDES = {
  billing: [
    'bill',
    'invoice',
    'fakturačná',
    'fakturačné',
    'fakturačný',
    'fakturační',
    'default address',
  ],
  delivery: [
    'shipping',
    'dodacia',
    'dodacie',
    'dodací',
    'doručovacia',
    'doručovacie',
    'doručovací',
  ],
};

const OTHERS = {
  email: ['e-mailová adresa', 'email address', 'user email', 'customer email', 'mail'],
  billing_email: ['fakturačný e-mail', 'fakturační e-mail'],
  company_number: ['IČO', 'IČ', 'company id', 'billing IČ', 'billing IČO'],
  company_vat: ['IČ DPH', 'VAT id', 'VAT number', 'billing IČ DPH', 'billing DIČ DPH'],
  tax_number: ['DIČ', 'tax id', 'billing DIČ'],
  points: [
    'body',
    'vernostné body',
    'věrnostní body',
    'počet bodov',
    'počet bodů',
    'loyalty points',
    'points balance',
  ],
  price_list: ['pricelist name', 'cenník', 'ceník', 'cenová skupina'],
  group: [
    'customer group',
    'groups',
    'Groups (x,y,z...)',
    'skupina',
    'zákaznícka skupina',
    'zákaznická skupina',
  ],
  newsletter: [
    'Newsletter (0/1)',
    'newsletter consent',
    'accepts marketing',
    'accepts email marketing',
    'odber noviniek',
    'odběr novinek',
  ],
  newsletter_date: ['newsletter date add', 'dátum súhlasu', 'datum souhlasu'],
  active: ['Active (0/1)', 'enabled'],
  // Products, orders and payments may name an e-mail address too.
  foreign: [
    'price',
    'cena',
    'cena s DPH',
    'regular price',
    'SKU',
    'amount',
    'suma',
    'částka',
    'item name',
    'order id',
    'order number',
  ],
};

export type AddressPart = keyof typeof ADDRESS_PARTS;

/** A column that names no side is the billing address. */
export type Side = '' | `${keyof typeof SIDES}_`;
export type CustomerField = keyof typeof OTHERS | `${Side}${AddressPart}`;
export type CustomerRow = FileRecord<CustomerField>;

function sidedColumns(): [string, string[]][] {
  return Object.entries(SIDES).flatMap(([side, words]) =>
    Object.entries(ADDRESS_PARTS).map(([part, names]): [string, string[]] => [
      `${side}_${part}`,
      [side, ...words].flatMap((word) => [part, ...names].map((name) => `${word} ${name}`)),
    ]),
  );
}

export function customerColumns(): FieldOf<CustomerField> {
  const columns = { ...ADDRESS_PARTS, ...Object.fromEntries(sidedColumns()), ...OTHERS };
  return bySynonyms(columns as Record<CustomerField, string[]>);
}

/** Those that are offered for mapping. */
export const CUSTOMER_FIELDS: CustomerField[] = [
  'email',
  'first_name',
  'last_name',
  'billing_name',
  'phone',
  'points',
  'price_list',
  'newsletter',
  'company',
  'company_number',
  'company_vat',
  'street',
  'house_number',
  'town',
  'zip',
  'country',
  'delivery_name',
  'delivery_street',
  'delivery_town',
  'delivery_zip',
  'delivery_country',
];
