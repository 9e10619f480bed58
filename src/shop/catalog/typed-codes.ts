/** Finds products by what a person types or scans: a code in any case, or an EAN. */
import { chunk } from '../../common/lists';
import type { Shop } from '../shop';

interface Coded {
  id: number;
  code: string;
  ean: string;
}

const EAN_LENGTHS = [8, 12, 13, 14];
const CODES_IN_A_QUERY = 1000;

/** A spreadsheet drops an EAN's leading zeros. */
function eanSpellings(code: string): string[] {
  if (!/^\d{6,14}$/.test(code)) return [];
  return EAN_LENGTHS.map((length) => code.replace(/^0+/, '').padStart(length, '0'));
}

async function findCoded({ db }: Shop, codes: string[]): Promise<Coded[]> {
  const exact = await db('products').whereIn('code', codes).select('id', 'code', 'ean');
  const others = codes.filter((code) => !exact.some((product) => product.code === code));
  if (others.length === 0) return exact;
  // No index serves this, so all the rows that need it share one pass.
  const alike = await db('products')
    .whereRaw(`lower(code) in (${others.map(() => 'lower(?)').join()})`, others)
    .orWhereIn('ean', others.flatMap(eanSpellings))
    .select('id', 'code', 'ean');
  return [...exact, ...alike];
}

function idsFor(code: string, products: Coded[]): number[] {
  const [lowered, eans] = [code.toLowerCase(), eanSpellings(code)];
  const exact = products.filter((product) => product.code === code);
  const alike = products.filter(
    (product) => product.code.toLowerCase() === lowered || eans.includes(product.ean),
  );
  return (exact.length > 0 ? exact : alike).map(({ id }) => id);
}

/** Under each code, the product with just that code, or else all that are alike. */
export async function findIdsByCodes(shop: Shop, codes: string[]): Promise<Map<string, number[]>> {
  const ids = new Map<string, number[]>();
  for (const batch of chunk(codes, CODES_IN_A_QUERY)) {
    const products = await findCoded(shop, batch);
    for (const code of batch) ids.set(code, idsFor(code, products));
  }
  return ids;
}
