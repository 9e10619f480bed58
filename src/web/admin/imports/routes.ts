import { Readable } from 'node:stream';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { z } from 'zod';
import { ImportsPage } from '../../../../views/admin/imports/ImportsPage';
import { UploadPage } from '../../../../views/admin/imports/UploadPage';
import { IMPORTS, sayOnScreen } from '../../../../views/admin/imports/wording';
import { dayOf } from '../../../common/dates';
import { type FormState, blankForm } from '../../../common/forms';
import { conflict, found, invalidFields, notFound } from '../../../common/refusal';
import {
  LARGEST_UPLOAD,
  type Upload,
  columnChoices,
  deleteUpload,
  exportProducts,
  findUpload,
  isRunnable,
  isUndecided,
  pageUploads,
  queuePreview,
  queueRun,
  receiveUpload,
  refusedRowsCsv,
} from '../../../shop/imports';
import { findChange } from '../../../shop/journal';
import { type Reply, download, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, DELETED, adminForm, adminPage, isAdmin, listQueryOf } from '../core';
import { CHOICES_FORM, choicesOf, valuesOf } from './choices';

const REFRESH_SECONDS = 2;

async function uploadOf(visit: Visit): Promise<Upload> {
  const upload = found(await findUpload(visit.shop, idParam(visit)));
  if (!isAdmin(visit) && upload.sender_id !== accountOf(visit).id) throw notFound();
  return upload;
}

async function importsPage(visit: Visit, form?: FormState): Promise<Reply> {
  const query = listQueryOf(visit);
  const senderId = isAdmin(visit) ? undefined : accountOf(visit).id;
  const props = { form, query, list: await pageUploads(visit.shop, query, senderId) };
  return adminPage(visit, ImportsPage, props, visit.t('admin-imports.screen.title'));
}

async function uploadPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const upload = await uploadOf(visit);
  const columns = (upload.preview?.columns ?? []).map((column) => ({
    ...column,
    choices: columnChoices(upload.report, column.header),
  }));
  const isStale = Number(refused?.values.round) !== upload.round;
  const values = refused && !isStale ? refused.values : valuesOf(upload);
  const form = isUndecided(upload) ? { ...(refused ?? blankForm()), values } : undefined;
  const change = await findChange(visit.shop, upload.report?.changeId ?? 0);
  const changeId = change?.state === 'done' ? change.id : undefined;
  const props = { upload, columns, form, changeId, canRun: isRunnable(upload) };
  const page = await adminPage(visit, UploadPage, props, upload.name);
  const isBusy = upload.state === 'checking' || upload.state === 'running';
  const address = visit.href(`${IMPORTS}/${upload.id}`);
  return isBusy ? withHeaders(page, { Refresh: `${REFRESH_SECONDS}; url=${address}` }) : page;
}

/** A quick reader would otherwise keep the process to itself. */
async function* inTurns(parts: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const part of parts) {
    yield part;
    await yieldToRequests();
  }
}

function csvDownload(name: string, parts: AsyncIterable<string>): Reply {
  const body = Readable.from(inTurns(parts), { objectMode: false });
  return download({ name, type: 'text/csv; charset=utf-8', body });
}

const uploadRoutes = adminForm({
  path: IMPORTS,
  upload: {
    fields: { file: 1 },
    maxBytes: LARGEST_UPLOAD,
    tooLarge: 'admin-imports.screen.tooLarge',
  },
  schema: z.object({}),
  async act(visit) {
    const [file] = visit.files;
    if (!file) throw invalidFields({ file: 'admin-imports.screen.noFile' });
    const { name, content } = file;
    const senderId = accountOf(visit).id;
    return { id: await receiveUpload(visit.shop, { name, path: content.path, senderId }), name };
  },
  log: ({ id, name }) => ({
    action: 'admin-imports.log.uploaded',
    subject: name,
    path: `${IMPORTS}/${id}`,
  }),
  done: (visit, { id }) => redirect(visit.href(`${IMPORTS}/${id}`)),
  refused: importsPage,
});

const decisionRoutes = adminForm({
  path: `${IMPORTS}/:id`,
  schema: CHOICES_FORM,
  async act(visit, input) {
    const upload = await uploadOf(visit);
    if (input.round !== upload.round)
      throw conflict('upload_moved_on', 'admin-imports.screen.movedOn');
    const choices = choicesOf(upload, input);
    // Nothing runs with choices whose preview nobody has seen.
    const isRun =
      input.intent === 'run' && JSON.stringify(choices) === JSON.stringify(upload.choices);
    await (isRun ? queueRun(visit.shop, upload) : queuePreview(visit.shop, upload, choices));
    return { upload, isRun };
  },
  log: ({ upload, isRun }) =>
    isRun
      ? {
          action: 'admin-imports.log.started',
          subject: upload.name,
          path: `${IMPORTS}/${upload.id}`,
        }
      : undefined,
  done(visit, { upload, isRun }, { intent }) {
    const isPutOff = intent === 'run' && !isRun;
    const notice = isPutOff ? { phrase: 'admin-imports.screen.previewFirst' } : undefined;
    return redirect(visit.href(`${IMPORTS}/${upload.id}`), notice);
  },
  refused: uploadPage,
});

export const adminImportsRoutes: Route[] = [
  get(IMPORTS, ADMIN, (visit) => importsPage(visit)),
  get(`${IMPORTS}/products.csv`, ADMIN, ({ shop }) =>
    csvDownload(`products-${dayOf(shop.clock.now())}.csv`, exportProducts(shop)),
  ),
  get(`${IMPORTS}/:id`, ADMIN, (visit) => uploadPage(visit)),
  get(`${IMPORTS}/:id/refused.csv`, ADMIN, async (visit) => {
    const upload = await uploadOf(visit);
    if (upload.refused_parts === 0 || upload.swept_at) throw notFound();
    const rows = refusedRowsCsv(visit.shop, upload, (phrase) => sayOnScreen(visit.t, phrase));
    return csvDownload(`refused-${upload.id}.csv`, rows);
  }),
  ...uploadRoutes,
  ...decisionRoutes,
  ...adminForm({
    path: `${IMPORTS}/:id/delete`,
    schema: z.object({}),
    async act(visit) {
      const upload = await uploadOf(visit);
      if (upload.move_id && upload.state !== 'imported')
        throw conflict('upload_of_move', 'admin-moves.ofMove');
      await deleteUpload(visit.shop, upload);
      return upload;
    },
    log: ({ name }) => ({ action: 'admin-imports.log.deleted', subject: name, path: IMPORTS }),
    done: (visit) => redirect(visit.href(IMPORTS), DELETED),
  }),
];
