/** Makes a variant of each combination of values that a product does not have yet. */
import { groupBy, unique } from '../../common/lists';
import { fitsUnit } from '../../common/measures';
import { found, invalidFields } from '../../common/refusal';
import {
  type AttributeNames,
  type ProductDraft,
  checkFamilySize,
  checkParent,
  countVariants,
  ensureAttributeValue,
  findFreeCode,
  lockFamilies,
  pricesByName,
  readEditableProduct,
} from '../catalog';
import { endChange, resumeChange, withinChange } from '../journal';
import { type Shop, transact } from '../shop';
import { addVariantsInSteps } from './add-variants';

export interface VariantPlan {
  valueIds: number[];
  /** Made where they are missing. */
  namedValues: { attribute: AttributeNames; value: AttributeNames }[];
  /** Of each new variant; null leaves it untracked. */
  stock: number | null;
}

interface Value {
  id: number;
  attribute_id: number;
  key: string;
}

/** Leaves room for the number that makes a code free. */
const LONGEST_CODE = 95;

/** Each attribute's values, both in the owner's order. */
async function readAxes({ db }: Shop, valueIds: number[]): Promise<Value[][]> {
  const values = await db('attribute_values as v')
    .join('attributes as a', 'a.id', 'v.attribute_id')
    .whereIn('v.id', unique(valueIds))
    .orderBy(['a.position', 'a.id', 'v.position', 'v.id'])
    .select('v.id', 'v.attribute_id', 'v.key');
  return [...groupBy(values, (value) => value.attribute_id).values()];
}

function combine(axes: Value[][]): Value[][] {
  return axes.reduce<Value[][]>(
    (begun, axis) => begun.flatMap((values) => axis.map((value) => [...values, value])),
    [[]],
  );
}

/** The own values of each of a product's variants. */
export async function readVariantValueIds({ db }: Shop, parentId: number): Promise<number[][]> {
  const rows = await db('product_attribute_values')
    .join('products', 'id', 'product_id')
    .where({ parent_id: parentId })
    .select('product_id', 'value_id');
  return [...groupBy(rows, (row) => row.product_id).values()].map((own) =>
    own.map((row) => row.value_id),
  );
}

async function planCombinations(shop: Shop, id: number, plan: VariantPlan): Promise<Value[][]> {
  await lockFamilies(shop, [id]);
  await checkParent(shop, id, 'value_ids');
  const { row, prices } = await readEditableProduct(shop, id);
  if (!fitsUnit(plan.stock ?? 0, row.sold_by ?? undefined))
    throw invalidFields({ stock: 'admin-products.measure.wholePieces' });
  if (pricesByName(prices).price === null)
    throw invalidFields({ value_ids: 'admin-products.variants.needsPrice' });
  const valueIds = [...plan.valueIds];
  for (const { attribute, value } of plan.namedValues)
    valueIds.push(await ensureAttributeValue(shop, attribute, value));
  const axes = await readAxes(shop, valueIds);
  if (axes.length === 0) throw invalidFields({ value_ids: 'admin-products.variants.noValues' });
  // Before they are listed, since a few ticks too many make millions.
  checkFamilySize(
    axes.reduce((count, axis) => count * axis.length, 1),
    'value_ids',
  );

  const chosen = new Set(valueIds);
  const keyOf = (ids: number[]): string =>
    String(ids.filter((each) => chosen.has(each)).sort((a, b) => a - b));
  const existing = new Set((await readVariantValueIds(shop, id)).map(keyOf));
  const missing = combine(axes).filter(
    (values) => !existing.has(keyOf(values.map((value) => value.id))),
  );
  if (missing.length > 0)
    checkFamilySize((await countVariants(shop, id)) + missing.length, 'value_ids');
  return missing;
}

async function draftCombinations(
  shop: Shop,
  parentId: number,
  combinations: Value[][],
  quantity: number | null,
): Promise<ProductDraft[]> {
  const { db } = shop;
  const parent = found(await db('products').where({ id: parentId }).first('code'));
  const siblings = db('products').where({ parent_id: parentId });
  const last = await siblings.orderBy('position', 'desc').first('position');
  const codeOf = (values: Value[]): string =>
    [parent.code, ...values.map(({ key }) => key.toUpperCase())].join('-').slice(0, LONGEST_CODE);
  const holders = db('products').whereIn('code', combinations.map(codeOf));
  const taken = new Set(await holders.pluck('code'));
  const drafts = new Map<string, ProductDraft>();
  for (const values of combinations) {
    const usual = codeOf(values);
    const isFree = !taken.has(usual) && !drafts.has(usual);
    const code = isFree ? usual : await findFreeCode(shop, usual, drafts);
    drafts.set(code, {
      fields: { parent_id: parentId, code, position: last?.position ?? 0 },
      attributeValueIds: values.map((value) => value.id),
      stock: { quantity, cause: { reason: 'receipt' } },
    });
  }
  return [...drafts.values()];
}

/** Returns how many it made. If it is cut off, the same plan again makes the rest. */
export async function generateVariants(shop: Shop, id: number, plan: VariantPlan): Promise<number> {
  const { code } = found(await shop.db('products').where({ id }).first('code'));
  const changeId = await resumeChange(shop, { kind: 'admin-undo.kind.generated', name: code });
  const made = await withinChange(shop, changeId, async () => {
    const missing = await transact(shop, (shop) => planCombinations(shop, id, plan));
    await addVariantsInSteps(shop, missing, (shop, combinations) =>
      draftCombinations(shop, id, combinations, plan.stock),
    );
    return missing.length;
  });
  await endChange(shop, changeId);
  return made;
}
