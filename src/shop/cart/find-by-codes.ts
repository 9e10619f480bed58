import { type Offer, type Viewer, loadOffers } from '../catalog';
import type { Shop } from '../shop';

interface Coded {
  id: number;
  code: string;
  ean: string;
}

const EAN_LENGTHS = [8, 12, 13, 14];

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

/** What this viewer may see under each code: the product with just that code, or else all alike. */
export async function findByCodes(
  shop: Shop,
  viewer: Viewer,
  codes: string[],
): Promise<Map<string, Offer[]>> {
  const products = await findCoded(shop, codes);
  const offers = await loadOffers(shop, viewer, [...new Set(products.map(({ id }) => id))]);
  return new Map(
    codes.map((code) => {
      const ids = idsFor(code, products);
      const seen = offers.filter((offer) => offer.isVisible && ids.includes(offer.id));
      // A family may carry the EAN of one of its variants.
      const sold = seen.filter((offer) => offer.isPurchasable);
      return [code, sold.length > 0 ? sold : seen];
    }),
  );
}
