import { z } from 'zod';
import { AttributePage, AttributesPage } from '../../../../views/admin/products/AttributePages';
import { checkbox, integer, optional, optionalText, requiredText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { LANGUAGES } from '../../../common/markets';
import { notFound } from '../../../common/refusal';
import { inLanguage, translatedShape, translatedValues } from '../../../common/translated-fields';
import {
  type AttributeKind,
  type AttributeNames,
  deleteAttributeEntry,
  listAttributeEntries,
  readAttributeEntry,
  saveAttributeEntry,
} from '../../../shop/catalog';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  DELETED,
  SAVED,
  adminForm,
  adminPage,
  describeChanges,
  editedId,
  listQueryOf,
} from '../core';

const ATTRIBUTES = '/admin/attributes';

const schema = z.object({
  ...translatedShape((language) => ({ name: language === 'sk' ? requiredText() : optionalText() })),
  position: optional(integer(0, 1_000_000)),
  filterable: checkbox(),
  has_color: checkbox(),
  color: optionalText().refine((text) => /^(#[0-9a-f]{6})?$/i.test(text), 'fields.color'),
});

interface Address {
  id?: number;
  /** The attribute of a value. */
  attributeId?: number;
  /** Where its siblings' forms are, and where they are listed. */
  base: string;
  listPath: string;
}

async function addressOf(visit: Visit, kind: AttributeKind): Promise<Address> {
  const id = editedId(visit);
  if (kind === 'attribute') return { id, base: ATTRIBUTES, listPath: ATTRIBUTES };
  const attribute = await readAttributeEntry(visit.shop, 'attribute', idParam(visit, 'attribute'));
  const value = id === undefined ? undefined : await readAttributeEntry(visit.shop, kind, id);
  if (value && value.attribute_id !== attribute.id) throw notFound();
  const listPath = `${ATTRIBUTES}/${attribute.id}`;
  return { id, attributeId: attribute.id, base: `${listPath}/values`, listPath };
}

async function valuesOf({ shop }: Visit, kind: AttributeKind, id?: number): Promise<FormValues> {
  if (id === undefined) return kind === 'attribute' ? { filterable: true } : {};
  const { texts, position, filterable, color } = await readAttributeEntry(shop, kind, id);
  return { ...translatedValues(texts), position, filterable, color, has_color: Boolean(color) };
}

async function entryPage(visit: Visit, kind: AttributeKind, refused?: FormState): Promise<Reply> {
  const { id, base, listPath } = await addressOf(visit, kind);
  const values = await valuesOf(visit, kind, id);
  const title = id ? String(values.name_sk) : visit.t(`admin-products.${kind}.new`);
  const query = listQueryOf(visit);
  const list =
    kind === 'attribute' && id ? await listAttributeEntries(visit.shop, query, id) : undefined;
  const state = refused ?? blankForm(values);
  const props = {
    title,
    kind,
    path: `${base}/${id ?? 'new'}`,
    isStored: Boolean(id),
    listPath,
    state,
    query,
    list,
  };
  return adminPage(visit, AttributePage, props, title);
}

async function saveEntry(
  visit: Visit,
  kind: AttributeKind,
  input: z.infer<typeof schema> & FormValues,
): Promise<{ name: string; detail: string; path: string }> {
  const { id, attributeId, listPath } = await addressOf(visit, kind);
  const { position = 0, filterable } = input;
  const before = await valuesOf(visit, kind, id);
  const names = Object.fromEntries(
    LANGUAGES.map((language) => [language, input[inLanguage('name', language)]]),
  ) as AttributeNames;
  const color = (input.has_color && input.color) || null;
  const fields = attributeId
    ? { position, color, attribute_id: attributeId }
    : { position, filterable };
  const savedId = await saveAttributeEntry(visit.shop, kind, { id, names, fields });
  const detail = describeChanges(before, await valuesOf(visit, kind, savedId));
  return { name: names.sk, detail, path: attributeId ? listPath : `${ATTRIBUTES}/${savedId}` };
}

function entryRoutes(kind: AttributeKind, pattern: string): Route[] {
  return [
    get(pattern, ADMIN, (visit) => entryPage(visit, kind)),
    ...adminForm({
      path: pattern,
      schema,
      act: (visit, input) => saveEntry(visit, kind, input),
      log: ({ name, detail, path }) => ({
        action: `admin-products.log.${kind}Saved`,
        subject: name,
        detail,
        path,
      }),
      done: (visit, { path }) => redirect(visit.href(path), SAVED),
      refused: (visit, state) => entryPage(visit, kind, state),
    }),
    ...adminForm({
      path: `${pattern}/delete`,
      schema: z.object({}),
      async act(visit) {
        const { listPath } = await addressOf(visit, kind);
        return { listPath, ...(await deleteAttributeEntry(visit.shop, kind, idParam(visit))) };
      },
      log: ({ name }) => ({ action: `admin-products.log.${kind}Deleted`, subject: name }),
      done: (visit, { listPath }) => redirect(visit.href(listPath), DELETED),
    }),
  ];
}

export const attributeRoutes: Route[] = [
  get(ATTRIBUTES, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await listAttributeEntries(visit.shop, query);
    return adminPage(visit, AttributesPage, { query, list }, visit.t('admin.nav.attributes'));
  }),
  ...entryRoutes('attribute', `${ATTRIBUTES}/:id`),
  ...entryRoutes('value', `${ATTRIBUTES}/:attribute/values/:id`),
];
