import { z } from 'zod';
import { CategoriesPage, CategoryPage } from '../../../../views/admin/products/CategoryPages';
import {
  checkbox,
  id,
  integer,
  longText,
  optional,
  optionalText,
  requiredText,
} from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import type { Picture } from '../../../common/images';
import { LANGUAGES, type Language } from '../../../common/markets';
import { PATHS } from '../../../common/paths';
import { invalidFields } from '../../../common/refusal';
import { LONGEST_SEO_DESCRIPTION, LONGEST_SEO_TITLE } from '../../../common/search-engines';
import {
  inLanguage,
  textsByLanguage,
  translatedShape,
  translatedValues,
} from '../../../common/translated-fields';
import { translator } from '../../../platform/translations';
import {
  type CategoryText,
  type CategoryType,
  type EditableCategory,
  moveCategory,
  placeCategory,
  readEditableCategory,
  pageCategories,
} from '../../../shop/catalog';
import { deleteCategory } from '../../../shop/products';
import type { Shop } from '../../../shop/shop';
import type { StaffAction } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  DELETED,
  SAVED,
  adminForm,
  adminPage,
  changedPicture,
  describeChanges,
  editedId,
  listQueryOf,
  pictureUpload,
} from '../core';
import { categoryChoices, postedCategory, richText } from '../fields';
import { previewsOf } from './previews';

const CATEGORIES = '/admin/categories';

/** A translation without a name cannot keep them. */
const TEXTS = ['description', 'bottom_text', 'seo_title', 'seo_description'];

export const CATEGORY_SCHEMA = z.object({
  ...translatedShape((language) => ({
    name: language === 'sk' ? requiredText() : optionalText(),
    slug: optionalText(80),
    description: richText(),
    bottom_text: richText(),
    seo_title: optionalText(LONGEST_SEO_TITLE),
    seo_description: longText(LONGEST_SEO_DESCRIPTION),
  })),
  type: z.enum(['product', 'blog'], 'fields.choice'),
  parent_id: optional(id()),
  visible: checkbox(),
  visible_menu: checkbox(),
});

export const NEW_CATEGORY: FormValues = { visible: true, visible_menu: true };

type SavedCategory = EditableCategory & { detail: string };

function typeIn(values: FormValues): CategoryType {
  return values.type === 'blog' ? 'blog' : 'product';
}

export function categoryValues({
  texts,
  type,
  parent_id,
  visible,
  visible_menu,
  picture,
}: EditableCategory): FormValues {
  return {
    ...translatedValues(texts),
    type,
    parent_id,
    visible,
    visible_menu,
    picture: picture?.file,
  };
}

function checkNames(input: FormValues): void {
  const nameless = LANGUAGES.find(
    (language) =>
      TEXTS.some((name) => input[inLanguage(name, language)]) &&
      !input[inLanguage('name', language)],
  );
  if (nameless) throw invalidFields({ [inLanguage('name', nameless)]: 'fields.required' });
}

export async function saveTypedCategory(
  shop: Shop,
  id: number | undefined,
  input: z.infer<typeof CATEGORY_SCHEMA>,
  picture?: Picture | null,
): Promise<SavedCategory> {
  const { type, parent_id = null, visible, visible_menu } = input;
  checkNames(input);
  const before = id === undefined ? {} : categoryValues(await readEditableCategory(shop, id));
  const fields = { visible, visible_menu, picture };
  const draft = { id, fields, texts: textsByLanguage<CategoryText>(input, 'name') };
  const savedId = await placeCategory(shop, draft, { type, parent_id });
  const saved = await readEditableCategory(shop, savedId);
  return { ...saved, detail: describeChanges(before, categoryValues(saved)) };
}

export function logSavedCategory({ id, texts, detail }: SavedCategory): StaffAction {
  const path = `${CATEGORIES}/${id}`;
  return { action: 'admin-products.log.categorySaved', subject: texts.sk?.name, detail, path };
}

async function categoryPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = editedId(visit);
  const category = id === undefined ? undefined : await readEditableCategory(visit.shop, id);
  const type = category?.type ?? typeIn(refused?.values ?? visit.query);
  const state = refused ?? blankForm(category ? categoryValues(category) : NEW_CATEGORY);
  const parents = await categoryChoices(visit, { type, without: id });
  const title = category?.texts.sk?.name ?? visit.t('admin-products.category.new');
  const folder = type === 'blog' ? PATHS.guides : '';
  const usualIn = (language: Language): string =>
    translator(language)(type === 'blog' ? 'guides.intro' : 'catalog.list.description', {
      name: (category?.texts[language] ?? category?.texts.sk)?.name ?? '…',
      shop: visit.shop.settings['shop.name'],
    });
  const name = category?.texts.sk?.name;
  const previews = previewsOf(visit, state.values, { folder, name, usualIn });
  return adminPage(visit, CategoryPage, { title, category, type, state, parents, previews }, title);
}

export const categoryRoutes: Route[] = [
  get(CATEGORIES, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const type = typeIn(query.filters);
    const list = await pageCategories(visit.shop, visit.language, type, query);
    return adminPage(visit, CategoriesPage, { query, type, list }, visit.t('admin.nav.categories'));
  }),
  get(`${CATEGORIES}/:id`, ADMIN, (visit) => categoryPage(visit)),
  ...adminForm({
    path: `${CATEGORIES}/:id`,
    upload: pictureUpload({ picture: 1 }),
    schema: CATEGORY_SCHEMA,
    async act(visit, input) {
      const id = editedId(visit);
      const parent_id = await postedCategory(visit, 'parent_id', { type: input.type, without: id });
      const picture = await changedPicture(visit, 'picture');
      return saveTypedCategory(visit.shop, id, { ...input, parent_id }, picture);
    },
    log: logSavedCategory,
    done: (visit, { id }) => redirect(visit.href(`${CATEGORIES}/${id}`), SAVED),
    refused: categoryPage,
  }),
  ...adminForm({
    path: `${CATEGORIES}/:id/move`,
    schema: z.object({ step: integer(-1, 1) }),
    act: (visit, { step }) => moveCategory(visit.shop, idParam(visit), step),
    log: ({ id, texts }) => ({
      action: 'admin-products.log.categoryMoved',
      subject: texts.sk?.name,
      path: `${CATEGORIES}/${id}`,
    }),
  }),
  ...adminForm({
    path: `${CATEGORIES}/:id/delete`,
    schema: z.object({}),
    runs: 'in-steps',
    act: (visit) => deleteCategory(visit.shop, idParam(visit)),
    log: ({ texts }) => ({ action: 'admin-products.log.categoryDeleted', subject: texts.sk?.name }),
    done: (visit, { type }) =>
      redirect(visit.href(type === 'blog' ? `${CATEGORIES}?type=blog` : CATEGORIES), DELETED),
  }),
];
