import { z } from 'zod';
import { CategoryForm, CategoryList } from '../../../../views/admin/feeds/CategoryPages';
import { CATEGORIES_PATH } from '../../../../views/admin/feeds/paths';
import { optionalText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { found } from '../../../common/refusal';
import {
  FEED_SITES,
  type MappedCategory,
  type SiteCategories,
  listMappedCategories,
  loadMappedCategories,
  mapCategory,
} from '../../../shop/feeds';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';

/** Heureka's limit of 255, less its own name in front. */
const LONGEST_TEXT = 240;

const TEXTS = z.object({
  heureka_sk: optionalText(LONGEST_TEXT),
  heureka_cz: optionalText(LONGEST_TEXT),
  zbozi: optionalText(LONGEST_TEXT),
  google: optionalText(LONGEST_TEXT),
});

async function categoryOf(visit: Visit): Promise<MappedCategory> {
  return found((await loadMappedCategories(visit.shop, visit.language)).get(idParam(visit)));
}

async function showList(visit: Visit): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await listMappedCategories(visit.shop, visit.language, query);
  const props = { query, list, sites: FEED_SITES };
  return adminPage(visit, CategoryList, props, visit.t('admin-feeds.categories'));
}

async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
  const category = await categoryOf(visit);
  const title = category.path.join(' › ');
  const props = { category, title, sites: FEED_SITES, state: refused ?? blankForm(category.own) };
  return adminPage(visit, CategoryForm, props, title);
}

async function save(visit: Visit, texts: SiteCategories): Promise<MappedCategory> {
  const category = await categoryOf(visit);
  await mapCategory(visit.shop, category.id, texts);
  return category;
}

export const categoryRoutes: Route[] = [
  get(CATEGORIES_PATH, ADMIN, showList),
  get(`${CATEGORIES_PATH}/:id`, ADMIN, (visit) => showForm(visit)),
  ...adminForm({
    path: `${CATEGORIES_PATH}/:id`,
    schema: TEXTS,
    act: save,
    log: ({ id, path }) => ({
      action: 'admin-feeds.log.mapped',
      subject: path.join(' › '),
      path: `${CATEGORIES_PATH}/${id}`,
    }),
    done: (visit) => redirect(visit.href(CATEGORIES_PATH), SAVED),
    refused: showForm,
  }),
];
