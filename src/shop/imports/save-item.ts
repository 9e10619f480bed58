/** One product from a program, by the rules of a catalogue file. */
import { isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { type FieldErrors, invalidFields } from '../../common/refusal';
import { type NativeValues, catalogOfValues } from '../../formats/catalog';
import type { Findings } from '../../formats/faults';
import { splitList } from '../../formats/tables';
import { loadCategoryTree, lockFamilies } from '../catalog';
import { saveProduct } from '../products';
import { type Shop, transact } from '../shop';
import { checkCounts, writeCounts } from '../stock';
import { checkCatalog } from './check-catalog';
import { type BatchStep, planBatch } from './plan-batch';
import { createPriceRules } from './price-rules';
import { writeBatch } from './write-batch';

/** An import leaves these out with a warning. A program reads none, so it is refused. */
const FIELDS_OF_LOSSES: Record<string, string> = {
  imageAddress: 'image',
  manyImages: 'image',
  missingRelated: 'related',
  manyRelated: 'related',
};

function noteFaults(faults: FieldErrors): Findings {
  return {
    refuse: ({ column, cause }) => void (faults[column] ??= cause),
    warn(name, values) {
      const field = FIELDS_OF_LOSSES[name];
      if (field) faults[field] ??= { key: `admin-integrations.product.${name}`, values };
    },
  };
}

function namedCodes({ code, parent_code, related }: NativeValues): string[] {
  const codes = [code, parent_code, ...splitList(String(related ?? ''), '|')];
  return codes.filter(isPresent).map((each) => String(each).trim());
}

async function planItem(shop: Shop, values: NativeValues): Promise<BatchStep> {
  const faults: FieldErrors = {};
  const findings = noteFaults(faults);
  const rules = createPriceRules(shop, {}, findings);
  const options = { namedCodes: namedCodes(values) };
  const checked = await checkCatalog(shop, catalogOfValues(values), rules, findings, options);
  const items = [...checked.batches()].flat();
  const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
  const settings = { rules, tree, images: true, counted: checked.counted };
  const [step] = (await planBatch(shop, items, settings)).steps;
  if (!step || Object.keys(faults).length > 0) throw invalidFields(faults);
  return step;
}

async function recount(
  shop: Shop,
  code: string,
  stock: number | null,
  note: string,
): Promise<void> {
  const { counts, faults } = await checkCounts(shop, [{ code, stock }]);
  if (faults[0]) throw invalidFields({ stock: faults[0].phrase });
  await writeCounts(shop, counts, note);
}

async function removePictures(shop: Shop, id: number): Promise<void> {
  await shop.db('picture_imports').where({ product_id: id }).delete();
  await saveProduct(shop, { id, pictures: [] });
}

/** Makes or changes the product with this `code`. A change of stock is recorded under `note`. */
export function saveCatalogItem(outer: Shop, values: NativeValues, note: string): Promise<void> {
  return transact(outer, async (shop) => {
    const code = String(values.code);
    await lockFamilies(shop, await shop.db('products').where({ code }).pluck('id'));
    const step = await planItem(shop, values);
    const { stored, plan } = step;
    const stock = plan?.draft.stock;
    if (stock)
      plan.draft.stock = stored ? undefined : { ...stock, cause: { reason: 'receipt', note } };
    await writeBatch(shop, [step], new Map(), { mayLag: false });
    if (stored && stock) await recount(shop, code, stock.quantity, note);
    const hasPictures = stored && (stored.pictures.length > 0 || stored.wanted_pictures);
    if (hasPictures && values.image === null) await removePictures(shop, stored.id);
  });
}
