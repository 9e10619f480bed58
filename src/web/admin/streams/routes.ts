import { createElement } from 'react';
import { z } from 'zod';
import { Audience, StreamConsole } from '../../../../views/admin/streams/StreamConsole';
import { StreamForm, StreamList } from '../../../../views/admin/streams/StreamForms';
import { checkbox, longText, optionalText, requiredText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { ADMIN_STREAMS_PATH as PATH } from '../../../common/streams';
import {
  deleteStream,
  endStream,
  listAllStreams,
  listChapters,
  listStreamMessages,
  loadStream,
  saveStream,
  startStream,
} from '../../../shop/streams';
import type { Shop } from '../../../shop/shop';
import { fragment, wantsFragment } from '../../core/render';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  deleteRoutes,
  editedId,
  listQueryOf,
  saveIfChanged,
} from '../core';
import { chapterRoutes } from './chapters';

const STREAM = z.object({
  name: requiredText(),
  description: longText(),
  url: optionalText(500),
  visible: checkbox(),
});

async function valuesOf(shop: Shop, id: number): Promise<FormValues> {
  const { name, description, url, visible } = await loadStream(shop, id);
  return { name, description, url, visible };
}

async function showList(visit: Visit): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await listAllStreams(visit.shop, query);
  return adminPage(visit, StreamList, { query, list }, visit.t('streams.title'));
}

async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = editedId(visit);
  const stream = id === undefined ? undefined : await loadStream(visit.shop, id);
  const title = stream?.name ?? visit.t('admin-streams.new');
  const state = refused ?? blankForm({ visible: true, ...stream });
  return adminPage(visit, StreamForm, { id, title, state }, title);
}

async function showConsole(visit: Visit): Promise<Reply> {
  const stream = await loadStream(visit.shop, idParam(visit));
  const query = listQueryOf(visit);
  const audience = {
    stream,
    query,
    messages: await listStreamMessages(visit.shop, stream.id, query),
  };
  if (wantsFragment(visit)) return fragment(visit, createElement(Audience, audience));
  const chapters = await listChapters(visit.shop, stream.id);
  return adminPage(visit, StreamConsole, { ...audience, chapters }, stream.name);
}

function stepRoutes(step: string, change: typeof startStream, action: string): Route[] {
  return adminForm({
    path: `${PATH}/:id/${step}`,
    schema: z.object({}),
    act: (visit) => change(visit.shop, idParam(visit)),
    log: ({ id, name }) => ({ action, subject: name, path: `${PATH}/${id}` }),
    done: (visit, { id }) => redirect(visit.href(`${PATH}/${id}`), { phrase: action }),
  });
}

export const adminStreamsRoutes: Route[] = [
  get(PATH, ADMIN, showList),
  get(`${PATH}/:id`, ADMIN, showConsole),
  get(`${PATH}/:id/edit`, ADMIN, (visit) => showForm(visit)),
  ...adminForm({
    path: `${PATH}/:id/edit`,
    schema: STREAM,
    async act(visit, input) {
      const id = editedId(visit);
      return (await saveIfChanged(visit.shop, id, valuesOf, (shop) => saveStream(shop, input, id)))
        .id;
    },
    log: (id, { name }) => ({
      action: 'admin-streams.log.saved',
      subject: name,
      path: `${PATH}/${id}`,
    }),
    done: (visit, id) => redirect(visit.href(`${PATH}/${id}`), SAVED),
    refused: showForm,
  }),
  ...deleteRoutes(
    PATH,
    'admin-streams.log.deleted',
    async ({ shop }, id) => (await deleteStream(shop, id)).name,
  ),
  ...stepRoutes('start', startStream, 'admin-streams.log.started'),
  ...stepRoutes('end', endStream, 'admin-streams.log.ended'),
  ...chapterRoutes,
];
