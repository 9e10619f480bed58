import { z } from 'zod';
import { LinkForm, type LinkRow, MenuList } from '../../../../views/admin/storefront/Menus';
import { checkbox, id, optional, optionalText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import type { Paged } from '../../../common/lists';
import { LANGUAGES, type Language } from '../../../common/markets';
import { LINK_KINDS, MENUS } from '../../../common/menus';
import { invalidFields } from '../../../common/refusal';
import { inLanguage, translatedShape, translatedValues } from '../../../common/translated-fields';
import { loadCategoryTree } from '../../../shop/catalog';
import { listPageNames, optionalLink } from '../../../shop/content';
import { openLanguages } from '../../../shop/settings';
import {
  type LinkText,
  type WholeLink,
  deleteMenuLink,
  listMenuLinks,
  loadMenuLink,
  loadMenus,
  moveMenuLink,
  saveMenuLink,
  showMenuLink,
} from '../../../shop/storefront';
import type { Route } from '../../core/route';
import type { Visit } from '../../core/visit';
import { recordRoutes } from '../core';
import { categoryChoices, postedCategory } from '../fields';
import { arrangingRoutes } from './arranging';
import { required, typed } from './typed-fields';

const LINKS = { path: '/admin/menus', texts: 'admin-storefront.link' };

const schema = z.object({
  ...translatedShape(() => ({ title: optionalText(40), url: optionalLink(), hidden: checkbox() })),
  menu: z.enum(MENUS, 'fields.choice'),
  kind: z.enum(LINK_KINDS, 'fields.choice'),
  page_id: optional(id()),
  visible: checkbox(),
});

type LinkInput = z.infer<typeof schema> & FormValues;

function textIn(input: LinkInput, language: Language): LinkText | null {
  const text = {
    title: typed(input, 'title', language),
    url: input.kind === 'address' ? typed(input, 'url', language) : '',
    hidden: Boolean(input[inLanguage('hidden', language)]),
  };
  return Object.values(text).some(Boolean) ? text : null;
}

async function targetOf(
  visit: Visit,
  input: LinkInput,
): Promise<Pick<WholeLink['fields'], 'category_id' | 'page_id'>> {
  const target = { category_id: null, page_id: null };
  if (input.kind === 'category') {
    const chosen = await postedCategory(visit, 'category_id', { type: 'any' });
    return { ...target, category_id: required('category_id', chosen) };
  }
  if (input.kind === 'page') {
    const pages = await listPageNames(visit.shop, visit.language);
    return {
      ...target,
      page_id: required(
        'page_id',
        pages.find(({ id }) => id === input.page_id),
      ).id,
    };
  }
  const missing = ['title', 'url'].filter(
    (name) => input.kind === 'address' && !typed(input, name),
  );
  if (missing.length === 0) return target;
  throw invalidFields(Object.fromEntries(missing.map((name) => [`${name}_sk`, 'fields.required'])));
}

async function listRows({ shop, language, t }: Visit): Promise<Paged<LinkRow>> {
  const tree = await loadCategoryTree(shop, language);
  const pages = await listPageNames(shop, language);
  const shownIds = new Set<number>();
  for (const each of openLanguages(shop.settings)) {
    for (const { linkId } of (await loadMenus(shop, each)).entries) shownIds.add(linkId);
  }
  const items = (await listMenuLinks(shop)).map(({ id, fields, texts }) => {
    const { menu, kind, visible } = fields;
    const kindName = t(`admin-storefront.target.${kind}`);
    const targetName =
      tree.byId.get(fields.category_id ?? 0)?.name ??
      pages.find((page) => page.id === fields.page_id)?.title;
    const name = texts.sk?.title || targetName || kindName;
    const note = texts.sk?.url || (name === kindName ? '' : kindName);
    return { id, menu, name, note, visible, isShown: shownIds.has(id) };
  });
  return { items, total: items.length };
}

export const menuRoutes: Route[] = [
  ...recordRoutes({
    ...LINKS,
    namedBy: 'title_sk',
    listView: MenuList,
    formView: LinkForm,
    schema,
    list: listRows,
    blank: ({ query }) => ({ menu: query.menu ?? 'header', kind: 'category', visible: true }),
    async read(shop, id) {
      const { fields, texts } = await loadMenuLink(shop, id);
      return { ...fields, ...translatedValues(texts) };
    },
    extras: async (visit) => ({
      categories: await categoryChoices(visit, { type: 'any' }),
      pages: await listPageNames(visit.shop, visit.language),
    }),
    async save(visit, input, id) {
      const { menu, kind, visible } = input;
      const texts = LANGUAGES.map((language) => [language, textIn(input, language)] as const);
      const fields = { menu, kind, visible, ...(await targetOf(visit, input)) };
      return saveMenuLink(visit.shop, { id, fields, texts: Object.fromEntries(texts) });
    },
    remove: deleteMenuLink,
  }),
  ...arrangingRoutes({ ...LINKS, move: moveMenuLink, show: showMenuLink }),
];
