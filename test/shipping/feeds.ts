import { openBuffer } from '../../src/formats/source';
import { importFile } from '../../src/shop/imports';

export function packetaPoint(id, changes = {}) {
  const weekday = '08:00–17:00';
  return {
    id: String(id),
    name: `Papiernictvo ${id}`,
    place: {},
    street: 'Školská 5',
    city: 'Žilina',
    zip: '010 01',
    country: 'sk',
    status: { statusId: '1' },
    displayFrontend: '1',
    creditCardPayment: 'yes',
    latitude: '49.22',
    longitude: '18.74',
    maxWeight: '10',
    openingHours: {
      regular: { monday: weekday, tuesday: weekday, wednesday: {}, thursday: weekday },
    },
    ...changes,
  };
}

export function glsPoint(id, changes = {}) {
  return {
    id: String(id),
    name: `GLS Trafika ${id}`,
    type: 'parcel-shop',
    contact: { countryCode: 'SK', postalCode: '91701', city: 'Trnava', address: 'Lipová 2' },
    location: [48.37, 17.58],
    hours: [
      [1, '08:00', '17:00', '12:00', '13:00'],
      [2, '8:00', '12:00'],
      [7, null, null],
    ],
    features: ['delivery', 'pickup'],
    ...changes,
  };
}

export const POST_LIST = `<?xml version="1.0"?><POSTY xmlns="urn:offices"><POSTA>
  <ID>700</ID><NAZOV>Košice 1</NAZOV><PSC>04001</PSC>
  <ADRESA><ULICA>Poštová</ULICA><CISLO>20</CISLO><OBEC>Košice</OBEC></ADRESA>
  <HODINY_PRE_VEREJNOST><SOBOTA><OD>08:00</OD><DO>15:00</DO>
    <PRESTAVKA1_OD>12:00</PRESTAVKA1_OD><PRESTAVKA1_DO>12:30</PRESTAVKA1_DO></SOBOTA></HODINY_PRE_VEREJNOST>
  <GPS><LONGITUDE>21.25</LONGITUDE><LATITUDE>48.72</LATITUDE></GPS>
  <HMOTNOSTNE_LIMITY><PRODUKT><KOD>EX</KOD><DODAJ_DO>15</DODAJ_DO></PRODUKT></HMOTNOSTNE_LIMITY>
</POSTA></POSTY>`;

export async function importList(shop, content, options = {}) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return importFile(await shop.open(), await openBuffer(Buffer.from(text)), options);
}

export async function openIds(shop, query = '') {
  const { json } = await shop.visitor().get(`/api/v1/branches.json?active=1&${query}`);
  return json.map((branch) => branch.id);
}
