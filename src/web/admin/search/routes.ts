import { z } from 'zod';
import {
  MissList,
  MissPage,
  SynonymForm,
  SynonymList,
} from '../../../../views/admin/search/Searches';
import { longText, requiredText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import {
  dismissMiss,
  loadMiss,
  loadSynonyms,
  pageMisses,
  pageSynonyms,
  removeSynonyms,
  replaceSynonyms,
  resolveMiss,
} from '../../../shop/search';
import type { Shop } from '../../../shop/shop';
import { redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf, recordRoutes, saveIfChanged } from '../core';
import { officeSearchRoute } from './office-search';
import { CHOSEN_IDS } from '../promotions/form-parts';

const PATH = '/admin/searches';

async function synonymValues(shop: Shop, id: number): Promise<FormValues> {
  return { terms: (await loadSynonyms(shop, id)).terms.join('\n') };
}

export const adminSearchRoutes: Route[] = [
  officeSearchRoute,
  get(PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageMisses(visit.shop, query);
    return adminPage(visit, MissList, { query, list }, visit.t('admin.nav.searches'));
  }),
  ...adminForm({
    path: `${PATH}/misses/:id`,
    schema: z.object({ target: requiredText() }),
    act: (visit, { target }) => resolveMiss(visit.shop, idParam(visit), target),
    log: (miss, { target }) => ({
      action: 'admin-search.synonyms.saved',
      subject: `${miss.query} = ${target}`,
    }),
    done: (visit, { query }, { target }) =>
      redirect(visit.href(PATH), {
        phrase: { key: 'admin-search.misses.resolved', values: { query, target } },
      }),
    async refused(visit, state) {
      const miss = await loadMiss(visit.shop, idParam(visit));
      return adminPage(visit, MissPage, { miss, state }, miss.query);
    },
  }),
  ...adminForm({
    path: `${PATH}/dismiss`,
    schema: z.object({ ids: CHOSEN_IDS }),
    async act({ shop }, { ids }) {
      for (const id of ids) await dismissMiss(shop, id);
    },
    log: (_result, { ids }) => ({
      action: 'admin-search.misses.dismissed',
      detail: `${ids.length} ×`,
    }),
  }),
  ...recordRoutes({
    texts: 'admin-search.synonyms',
    path: `${PATH}/synonyms`,
    listView: SynonymList,
    formView: SynonymForm,
    schema: z.object({ terms: longText() }),
    list: ({ shop }, query) => pageSynonyms(shop, query),
    blank: () => ({}),
    read: synonymValues,
    async save({ shop }, { terms }, id) {
      const saved = await saveIfChanged(shop, id, synonymValues, (shop) =>
        replaceSynonyms(shop, id, terms.split('\n')),
      );
      return saved.id;
    },
    remove: removeSynonyms,
  }),
];
