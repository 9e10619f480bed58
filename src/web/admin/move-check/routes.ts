import { z } from 'zod';
import { MoveCheckPage, SHOWN_STATES } from '../../../../views/admin/move-check/MoveCheckPage';
import { MOVE_CHECK_PATH as PATH } from '../../../../views/admin/redirects/paths';
import { id, optionalText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { invalidFields } from '../../../common/refusal';
import { openFile } from '../../../formats/source';
import { queueJob } from '../../../platform/jobs';
import { findChange } from '../../../shop/journal';
import {
  type NamedSource,
  checkAgain,
  countLines,
  findLastCheck,
  pageLines,
  setTarget,
  startCheck,
  takeProposals,
} from '../../../shop/move-check';
import { type Reply, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';

const MOST_FILES = 100;
const MOST_BYTES = 200_000_000;
const REFRESH_SECONDS = 2;
const OF_CHECK = z.object({ id: id() });

async function showCheck(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop } = visit;
  const [title, form] = [visit.t('admin-move-check.title'), refused ?? blankForm({})];
  const check = await findLastCheck(shop);
  if (!check) return adminPage(visit, MoveCheckPage, { form }, title);

  const counts = await countLines(shop, check.id);
  const query = listQueryOf(visit);
  const first = SHOWN_STATES.find((state) => counts[state] > 0) ?? 'found';
  const shown = SHOWN_STATES.find((state) => state === query.filters.state) ?? first;
  const list = await pageLines(shop, check.id, shown, query);
  const change = await findChange(shop, check.change_id ?? 0);
  const result = { check, counts, query, list, first, shown, changeState: change?.state };
  const page = await adminPage(visit, MoveCheckPage, { form, result }, title);
  if (check.state === 'done' || refused) return page;
  return withHeaders(page, { Refresh: `${REFRESH_SECONDS}; url=${visit.href(PATH)}` });
}

async function receiveFiles({ shop, files }: Visit): Promise<void> {
  if (files.length === 0) throw invalidFields({ file: 'fields.required' });
  const sources: NamedSource[] = [];
  for (const { name, content } of files)
    sources.push({ name, source: await openFile(content.path) });
  await queueJob(shop, 'moveCheck.work', { id: await startCheck(shop, sources) });
}

const toPage = (visit: Visit): Reply => redirect(visit.href(PATH));

export const adminMoveCheckRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showCheck(visit)),
  ...adminForm({
    path: PATH,
    schema: z.object({}),
    upload: {
      fields: { file: MOST_FILES },
      maxBytes: MOST_BYTES,
      tooLarge: 'admin-move-check.fault.tooLarge',
    },
    act: receiveFiles,
    log: () => ({ action: 'admin-move-check.title', path: PATH }),
    done: toPage,
    refused: showCheck,
  }),
  ...adminForm({
    path: `${PATH}/again`,
    schema: OF_CHECK,
    runs: 'in-steps',
    async act({ shop }, { id }) {
      await checkAgain(shop, id);
      await queueJob(shop, 'moveCheck.work', { id });
    },
    log: () => ({ action: 'admin-move-check.title', path: PATH }),
    done: toPage,
  }),
  ...adminForm({
    path: `${PATH}/take`,
    schema: OF_CHECK,
    async act({ shop }, { id }) {
      await takeProposals(shop, id);
      await queueJob(shop, 'moveCheck.work', { id });
    },
    log: () => ({ action: 'admin-move-check.change', path: PATH }),
    done: toPage,
  }),
  ...adminForm({
    path: `${PATH}/target`,
    schema: z.object({ id: id(), target: optionalText(2000) }),
    act: ({ shop }, { id, target }) => setTarget(shop, id, target),
    log: (_result, { target }) => ({ action: 'admin-move-check.targetSet', subject: target }),
  }),
];
