import { z } from 'zod';
import { MissingPages } from '../../../../views/admin/redirects/MissingPages';
import { RedirectForm, RedirectList } from '../../../../views/admin/redirects/Redirects';
import { REDIRECTS_PATH as PATH } from '../../../../views/admin/redirects/paths';
import { id, listOf, optionalText, requiredText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { undoably } from '../../../shop/journal';
import {
  deleteRedirects,
  dismissMissingPages,
  loadRedirect,
  pageMissingPages,
  pageRedirects,
  saveRedirect,
} from '../../../shop/redirects';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, DELETED, SAVED, adminForm, adminPage, editedId, listQueryOf } from '../core';
import { uploadRoutes } from './upload';

const LONGEST_TYPED = 2000;
const CHOSEN = z.object({
  ids: listOf(id()).refine((ids) => ids.length > 0, 'admin.list.noneChosen'),
});

async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = editedId(visit);
  const stored = id === undefined ? undefined : await loadRedirect(visit.shop, id);
  const title = visit.t(stored ? 'admin-redirects.edit' : 'admin-redirects.new');
  const state = refused ?? blankForm({ source: stored?.source, target: stored?.target });
  return adminPage(visit, RedirectForm, { id, title, state }, title);
}

export const adminRedirectsRoutes: Route[] = [
  get(PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageRedirects(visit.shop, query);
    return adminPage(visit, RedirectList, { query, list }, visit.t('admin.nav.redirects'));
  }),
  get(`${PATH}/missing`, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const props = { query, list: await pageMissingPages(visit.shop, query) };
    return adminPage(visit, MissingPages, props, visit.t('admin-redirects.missing.title'));
  }),
  ...adminForm({
    path: `${PATH}/missing/dismiss`,
    schema: CHOSEN,
    act: ({ shop }, { ids }) => dismissMissingPages(shop, ids),
    log: (_result, { ids }) => ({
      action: 'admin-redirects.log.dismissed',
      detail: `${ids.length} ×`,
    }),
  }),
  ...adminForm({
    path: `${PATH}/delete`,
    schema: CHOSEN,
    act: ({ shop }, { ids }) =>
      undoably(shop, { kind: 'admin-undo.kind.redirects', name: '' }, (shop) =>
        deleteRedirects(shop, ids),
      ),
    log: (_result, { ids }) => ({
      action: 'admin-redirects.log.deleted',
      detail: `${ids.length} ×`,
    }),
    done: (visit) => redirect(visit.href(PATH), DELETED),
  }),
  ...uploadRoutes,
  get(`${PATH}/:id`, ADMIN, (visit) => showForm(visit)),
  ...adminForm({
    path: `${PATH}/:id`,
    schema: z.object({
      source: requiredText(LONGEST_TYPED),
      target: requiredText(LONGEST_TYPED),
      from_report: optionalText(),
    }),
    async act(visit, input) {
      const id = editedId(visit);
      if (id !== undefined) await loadRedirect(visit.shop, id);
      return saveRedirect(visit.shop, input, id);
    },
    log: ({ source }) => ({ action: 'admin-redirects.log.saved', subject: source, path: PATH }),
    done: (visit, _result, input) =>
      redirect(visit.href(input.from_report ? `${PATH}/missing` : PATH), SAVED),
    refused: showForm,
  }),
];
