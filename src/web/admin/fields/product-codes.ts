/** The text of a `ProductCodesField`: lines such as `VLNA-01 × 2 | Merino`. The name is a remark. */
import type { z } from 'zod';
import { longText } from '../../../common/fields';
import { indexBy } from '../../../common/lists';
import { isMeasure } from '../../../common/measures';
import { addQuantities } from '../../../common/quantities';
import { invalidFields } from '../../../common/refusal';
import { shorten } from '../../../common/text';
import {
  type SetPart,
  findIdsByCodes,
  listNamedProducts,
  readSaleUnits,
} from '../../../shop/catalog';
import type { Shop } from '../../../shop/shop';

const WITH_QUANTITY =
  /^(.*?\S)(?:\s*[×;*]\s*|\s+x\s*|\s+)(\d{1,6}(?:[.,]\d{1,3})?)(?:\s*(?:ks|m2|m²|m|kg|l))?$/;

/** The field's schema. Pass its text on to `readProductCodes`. */
export function productCodes(): z.ZodType<string> {
  return longText(200_000);
}

function linesOf(text: string): string[] {
  const lines = text.split('\n').map((line) => shorten(line.split(' | ')[0] ?? '', 300).trim());
  return lines.filter(Boolean);
}

async function refuseBrokenPieces(shop: Shop, field: string, items: SetPart[]): Promise<void> {
  const ids = items.filter(({ quantity }) => !Number.isInteger(quantity)).map(({ id }) => id);
  const units = await readSaleUnits(shop, ids);
  const pieceIds = ids.filter((id) => !isMeasure(units.get(id)));
  if (pieceIds.length === 0) return;
  const products = await listNamedProducts(shop, 'id', pieceIds);
  const values = { codes: shorten(products.map(({ code }) => code).join(', '), 200) };
  throw invalidFields({ [field]: { key: 'admin-fields.codes.wholePieces', values } });
}

/** The products in the order typed, repeats added up. An unknown code is refused under `field`. */
export async function readProductCodes(
  shop: Shop,
  field: string,
  text: string,
): Promise<SetPart[]> {
  const lines = linesOf(text).map((line) => {
    const [, code = line, quantity = '1'] = WITH_QUANTITY.exec(line) ?? [];
    return { line, code, quantity: Number(quantity.replace(',', '.')) };
  });
  const codes = lines.flatMap(({ line, code }) => [line, code]);
  const known = indexBy(await listNamedProducts(shop, 'code', codes), ({ code }) => code);
  const others = lines.filter(({ line, code }) => !known.has(line) && !known.has(code));
  const alike = await findIdsByCodes(
    shop,
    others.map(({ code }) => code),
  );
  const quantities = new Map<number, number>();
  const faulty: string[] = [];
  for (const { line, code, quantity } of lines) {
    const [onlyAlike, another] = alike.get(code) ?? [];
    // A code may itself end in a number, so the whole line is tried first.
    const id = (known.get(line) ?? known.get(code))?.id ?? (another ? undefined : onlyAlike);
    const pieces = known.has(line) ? 1 : quantity;
    if (!id || pieces === 0) faulty.push(line);
    else quantities.set(id, addQuantities(quantities.get(id) ?? 0, pieces));
  }
  if (faulty.length > 0) {
    const values = { lines: shorten(faulty.join(', '), 200) };
    throw invalidFields({ [field]: { key: 'admin-fields.codes.unknown', values } });
  }
  const items = [...quantities].map(([id, quantity]) => ({ id, quantity }));
  await refuseBrokenPieces(shop, field, items);
  return items;
}

export async function readProductIds(shop: Shop, field: string, text: string): Promise<number[]> {
  return (await readProductCodes(shop, field, text)).map(({ id }) => id);
}

/** The field's value for these ids, or for these ids with their quantities. */
export async function writeProductCodes(shop: Shop, items: (number | SetPart)[]): Promise<string> {
  const idOf = (item: number | SetPart): number => (typeof item === 'number' ? item : item.id);
  const known = indexBy(await listNamedProducts(shop, 'id', items.map(idOf)), ({ id }) => id);
  const lines = items.flatMap((item) => {
    const product = known.get(idOf(item));
    const quantity = typeof item === 'number' ? '' : ` × ${item.quantity}`;
    return product ? [`${product.code}${quantity} | ${product.name}`] : [];
  });
  return lines.join('\n');
}
