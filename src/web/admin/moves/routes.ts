import { z } from 'zod';
import { MOVE_PATH as PATH } from '../../../../views/admin/imports/wording';
import { MovePage } from '../../../../views/admin/moves/MovePage';
import { checkbox } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { invalidFields } from '../../../common/refusal';
import { LARGEST_UPLOAD } from '../../../shop/imports';
import {
  addFiles,
  decide,
  discardMove,
  findLastMove,
  isReady,
  listRuns,
  listToBring,
  planFiles,
} from '../../../shop/moves';
import { type Reply, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { ADMIN, DELETED, adminForm, adminPage } from '../core';
import { DECISION, ROUND, decisionOf, valuesOf } from './choices';

const MOST_FILES = 50;
const REFRESH_SECONDS = 2;

interface Refused {
  upload?: FormState;
  choices?: FormState;
}

async function showMove(visit: Visit, refused: Refused = {}): Promise<Reply> {
  const { shop } = visit;
  const senderId = accountOf(visit).id;
  const move = await findLastMove(shop, senderId);
  const files = move ? await planFiles(shop, move.id) : [];
  const blank = blankForm(valuesOf(move, files));
  const isWaiting = move?.state === 'previewed';
  const props = {
    move,
    files,
    uploadForm: refused.upload ?? blank,
    choicesForm: refused.choices ?? blank,
    ready: files.filter(isReady).length,
    toBring: await listToBring(shop, isWaiting ? files : []),
    runs: await listRuns(shop),
  };
  const page = await adminPage(visit, MovePage, props, visit.t('admin-moves.title'));
  if (!move || isWaiting || move.state === 'done' || refused.upload || refused.choices) return page;
  return withHeaders(page, { Refresh: `${REFRESH_SECONDS}; url=${visit.href(PATH)}` });
}

export const adminMovesRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showMove(visit)),
  ...adminForm({
    path: PATH,
    upload: {
      fields: { file: MOST_FILES },
      maxBytes: LARGEST_UPLOAD,
      tooLarge: 'admin-imports.screen.tooLarge',
    },
    schema: z.object({ no_images: checkbox() }),
    async act(visit, { no_images }) {
      if (visit.files.length === 0) throw invalidFields({ file: 'admin-imports.screen.noFile' });
      const files = visit.files.map(({ name, content }) => ({ name, path: content.path }));
      await addFiles(visit.shop, accountOf(visit).id, files, !no_images);
      return files.map(({ name }) => name).join(', ');
    },
    log: (subject) => ({ action: 'admin-imports.log.uploaded', subject, path: PATH }),
    done: (visit) => redirect(visit.href(PATH)),
    refused: (visit, upload) => showMove(visit, { upload }),
  }),
  ...adminForm({
    path: `${PATH}/decide`,
    schema: DECISION,
    act: (visit, input) => decide(visit.shop, accountOf(visit).id, decisionOf(input)),
    log: (isRun) => (isRun ? { action: 'admin-moves.started', path: PATH } : undefined),
    done(visit, isRun, { intent }) {
      const isPutOff = intent === 'run' && !isRun;
      const notice = isPutOff ? { phrase: 'admin-imports.screen.previewFirst' } : undefined;
      return redirect(visit.href(PATH), notice);
    },
    refused: (visit, choices) => showMove(visit, { choices }),
  }),
  ...adminForm({
    path: `${PATH}/discard`,
    schema: ROUND,
    act: (visit, { round }) => discardMove(visit.shop, accountOf(visit).id, round),
    log: () => ({ action: 'admin-imports.log.deleted', path: PATH }),
    done: (visit) => redirect(visit.href(PATH), DELETED),
  }),
];
