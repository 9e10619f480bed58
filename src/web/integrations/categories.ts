import { z } from 'zod';
import { parseFields } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { LANGUAGES } from '../../common/markets';
import { found, invalidFields } from '../../common/refusal';
import { inLanguage } from '../../common/translated-fields';
import { readEditableCategory } from '../../shop/catalog';
import { CATEGORY_FEED, CATEGORY_TEXTS, fieldIn, readRecord } from '../../shop/integrations';
import { deleteCategory } from '../../shop/products';
import {
  CATEGORY_SCHEMA,
  NEW_CATEGORY,
  categoryValues,
  logSavedCategory,
  saveTypedCategory,
} from '../admin/products/categories';
import { type Reply, json } from '../core/reply';
import type { Route } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { apiChange, apiRead, withoutShownOnly } from './calls';
import { withFieldNames } from './field-names';
import { apiList } from './lists';

const CATEGORIES = '/api/admin/v1/categories';
const CATEGORY = `${CATEGORIES}/:id`;

/** The API's name of each text, by its name in the back office's form. */
const TEXT_NAMES = Object.fromEntries(
  LANGUAGES.flatMap((language) =>
    CATEGORY_TEXTS.map((name) => [inLanguage(name, language), fieldIn(name, language)]),
  ),
);

const FIELDS = {
  ...Object.fromEntries(Object.values(TEXT_NAMES).map((name) => [name, z.string().nullish()])),
  parent_id: z.int().nullish(),
  visible: z.boolean().optional(),
  visible_menu: z.boolean().optional(),
};

const INPUT = z.looseObject(FIELDS);

function asFormValues(input: FormValues): FormValues {
  const given = withoutShownOnly(input, ['id', 'position', 'image']);
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(FIELDS, name));
  if (unknown) throw invalidFields({ [unknown]: 'admin-integrations.call.unknownField' });
  const texts = Object.entries(TEXT_NAMES).filter(([, name]) => name in given);
  return { ...given, ...Object.fromEntries(texts.map(([field, name]) => [field, given[name]])) };
}

async function readCategory(visit: Visit, id: number): Promise<object> {
  return found(await readRecord(visit.shop, CATEGORY_FEED, id));
}

async function answerCategory(visit: Visit, id: number): Promise<Reply> {
  return json(await readCategory(visit, id));
}

/** The categories of guides are not the API's. */
async function idInAddress(visit: Visit): Promise<number> {
  await readCategory(visit, idParam(visit));
  return idParam(visit);
}

/** The back office's form, as it would be posted with these fields changed. */
async function save(
  visit: Visit,
  input: FormValues,
  id?: number,
): ReturnType<typeof saveTypedCategory> {
  const { shop } = visit;
  const held =
    id === undefined ? NEW_CATEGORY : categoryValues(await readEditableCategory(shop, id));
  const values = { ...held, ...asFormValues(input), type: 'product' };
  return withFieldNames(
    (field) => TEXT_NAMES[field],
    () => saveTypedCategory(shop, id, parseFields(CATEGORY_SCHEMA, values)),
  );
}

export const categoryCalls: Route[] = [
  apiList(CATEGORIES, 'products', CATEGORY_FEED),
  apiChange({
    method: 'POST',
    path: CATEGORIES,
    section: 'products',
    schema: INPUT,
    act: (visit, input) => save(visit, input),
    log: logSavedCategory,
    answer: (visit, { id }) => answerCategory(visit, id),
  }),
  apiRead({
    path: CATEGORY,
    section: 'products',
    answer: (visit) => answerCategory(visit, idParam(visit)),
  }),
  apiChange({
    method: 'PATCH',
    path: CATEGORY,
    section: 'products',
    schema: INPUT,
    act: async (visit, input) => save(visit, input, await idInAddress(visit)),
    log: (saved) => (saved.detail ? logSavedCategory(saved) : undefined),
    answer: (visit, { id }) => answerCategory(visit, id),
  }),
  apiChange({
    method: 'DELETE',
    path: CATEGORY,
    section: 'products',
    runs: 'in-steps',
    act: async (visit) => deleteCategory(visit.shop, await idInAddress(visit)),
    log: ({ texts }) => ({ action: 'admin-products.log.categoryDeleted', subject: texts.sk?.name }),
    answer: (_visit, { id }) => json({ id, deleted: true }),
  }),
];
