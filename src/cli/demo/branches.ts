import { COMPANY } from '../../common/delivery';
import type { Country } from '../../common/markets';
import type { Branch } from '../../common/pickup';
import { saveBranches } from '../../shop/shipping';
import type { Shop } from '../../shop/shop';

type Town = [name: string, zip: string, latitude: number, longitude: number, branches: number];

const TOWNS: Record<Country, Town[]> = {
  sk: [
    ['Bratislava', '81101', 48.152, 17.125, 28],
    ['Košice', '04001', 48.716, 21.261, 12],
    ['Prešov', '08001', 48.998, 21.24, 7],
    ['Žilina', '01001', 49.223, 18.739, 7],
    ['Nitra', '94901', 48.308, 18.087, 6],
    ['Banská Bystrica', '97401', 48.736, 19.146, 6],
    ['Trnava', '91701', 48.377, 17.587, 6],
    ['Trenčín', '91101', 48.894, 18.044, 4],
    ['Poprad', '05801', 49.055, 20.298, 4],
    ['Pezinok', '90201', 48.289, 17.267, 3],
  ],
  cz: [
    ['Praha', '11000', 50.08, 14.43, 28],
    ['Brno', '60200', 49.195, 16.607, 12],
    ['Ostrava', '70200', 49.835, 18.282, 8],
    ['Plzeň', '30100', 49.747, 13.378, 6],
    ['Olomouc', '77900', 49.594, 17.251, 5],
    ['České Budějovice', '37001', 48.975, 14.475, 4],
  ],
};

const STREETS: Record<Country, string[]> = {
  sk: ['Hlavná', 'Lipová', 'Školská', 'Záhradná', 'Mlynská', 'Krátka', 'Jarmočná'],
  cz: ['Hlavní', 'Lipová', 'Školní', 'Zahradní', 'Mlýnská', 'Krátká', 'Tržní'],
};

const SHOPS: Record<Country, string[]> = {
  sk: ['Papiernictvo Pierko', 'Kvety Púpava', 'Potraviny Na rohu', 'Knihy Sova', 'Trafika Lipka'],
  cz: ['Papírnictví Pírko', 'Květiny Kopretina', 'Potraviny Na rohu', 'Knihy Sova', 'Trafika Lípa'],
};

const LOCKERS: Record<number, string> = {
  [COMPANY.packeta]: 'Z-BOX',
  [COMPANY.glsPoint]: 'GLS Parcel Locker',
  [COMPANY.postOffice]: 'BalíkoBOX',
};

const SHOP_HOURS = [...Array<string>(5).fill('08:00–18:00'), '08:00–12:00', ''];
const LOCKER_HOURS = Array<string>(7).fill('00:00–24:00');

/** Turning by it spreads points evenly, like the seeds of a sunflower. */
const GOLDEN_ANGLE = 2.39996;

function branchIn(country: Country, town: Town, company: number, index: number): Branch {
  const [city, zip, latitude, longitude] = town;
  const isLocker = index % 3 === 2;
  const street = `${STREETS[country][(index + company) % 7]} ${index * 3 + company}`;
  const counter =
    company === COMPANY.postOffice ? `Pošta ${index + 1}` : SHOPS[country][(index + company) % 5];
  const place = (isLocker ? LOCKERS[company] : counter) ?? '';
  const angle = index * GOLDEN_ANGLE + company;
  const distance = 0.006 * Math.sqrt(index + 0.5);
  return {
    code: `demo-${company}-${zip}-${index + 1}`,
    name: `${place}, ${city}`,
    place,
    street,
    city,
    zip,
    country,
    latitude: Number((latitude + distance * Math.sin(angle)).toFixed(5)),
    longitude: Number((longitude + 1.5 * distance * Math.cos(angle)).toFixed(5)),
    active: true,
    isLocker,
    takesCash: !isLocker,
    takesCard: !isLocker && index % 4 !== 3,
    maxWeightGrams: isLocker ? 10_000 : 15_000,
    hours: isLocker ? LOCKER_HOURS : SHOP_HOURS,
    photos: [],
  };
}

/** Made-up branches in real towns. */
export async function addDemoBranches(shop: Shop): Promise<void> {
  for (const company of [COMPANY.packeta, COMPANY.glsPoint, COMPANY.postOffice]) {
    const countries: Country[] = company === COMPANY.postOffice ? ['sk'] : ['sk', 'cz'];
    const branches = countries.flatMap((country) =>
      TOWNS[country].flatMap((town) =>
        Array.from({ length: town[4] }, (_, index) => branchIn(country, town, company, index)),
      ),
    );
    const batches = saveBranches(shop, { company, branches });
    while (!(await batches.next()).done);
  }
}
