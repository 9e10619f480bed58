import type { Branch } from '../../common/pickup';
import {
  type Fields,
  codeOf,
  fieldsOf,
  gramsOf,
  listOf,
  positionOf,
  requiredOf,
  spansOf,
  textOf,
  zipOf,
} from './values';

const DAYS = ['PONDELOK', 'UTOROK', 'STREDA', 'STVRTOK', 'PIATOK', 'SOBOTA', 'NEDELA'];
const TIMES = ['OD', 'PRESTAVKA1_OD', 'PRESTAVKA1_DO', 'PRESTAVKA2_OD', 'PRESTAVKA2_DO', 'DO'];

/** The limit for express parcels, which is what the shop sends to an office. */
function weightLimitOf(fields: Fields): number | null {
  const products = listOf(fieldsOf(fields.HMOTNOSTNE_LIMITY).PRODUKT).map(fieldsOf);
  const product = products.find((each) => textOf(each.KOD) === 'EX') ?? products[0];
  return product ? gramsOf(product, 'DODAJ_DO') : null;
}

export function readPostOffice(fields: Fields): Branch {
  const address = fieldsOf(fields.ADRESA);
  const week = fieldsOf(fields.HODINY_PRE_VEREJNOST);
  const services = listOf(fieldsOf(fields.SLUZBY).SLUZBA);
  const isLocker = services.some((service) => textOf(fieldsOf(service).KOD) === 'BBOX');
  return {
    code: codeOf(fields, 'ID'),
    name: requiredOf(fields, 'NAZOV'),
    place: '',
    street: `${textOf(address.ULICA)} ${textOf(address.CISLO)}`.trim(),
    city: textOf(address.OBEC),
    zip: zipOf(fields.PSC),
    country: 'sk',
    ...positionOf(fieldsOf(fields.GPS), 'LATITUDE', 'LONGITUDE'),
    active: true,
    isLocker,
    // The list does not say which lockers take payments.
    takesCash: !isLocker,
    takesCard: false,
    maxWeightGrams: weightLimitOf(fields),
    hours: DAYS.map((day) =>
      spansOf(TIMES.map((time) => textOf(fieldsOf(week[day])[time])).filter(Boolean)),
    ),
    photos: [],
  };
}
