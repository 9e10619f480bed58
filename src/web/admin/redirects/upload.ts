import { z } from 'zod';
import { RedirectUpload } from '../../../../views/admin/redirects/RedirectUpload';
import { REDIRECTS_PATH } from '../../../../views/admin/redirects/paths';
import { type FormState, blankForm } from '../../../common/forms';
import { invalidFields } from '../../../common/refusal';
import { openBuffer } from '../../../formats/source';
import { readContent } from '../../../platform/content';
import {
  type ImportReport,
  feedAddressImport,
  redirectImport,
  runImport,
} from '../../../shop/imports';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';

const PATH = `${REDIRECTS_PATH}/upload`;
const MOST_BYTES = 50_000_000;

function showUpload(visit: Visit, state: FormState, report?: ImportReport): Promise<Reply> {
  const title = visit.t('admin-redirects.upload.title');
  return adminPage(visit, RedirectUpload, { state, report }, title);
}

/** An old feed always has items that are no longer sold, so bad rows are listed and skipped. */
async function loadUpload({ shop, files: [file] }: Visit): Promise<ImportReport> {
  if (!file) throw invalidFields({ file: 'fields.required' });
  const source = await openBuffer(await readContent(file.content));
  const options = { skipInvalid: true, name: file.name };
  const known = redirectImport(shop, source, options) ?? feedAddressImport(shop, source, options);
  if (!known) throw invalidFields({ file: 'admin-redirects.upload.unknown' });
  return runImport(shop, known, options);
}

export const uploadRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showUpload(visit, blankForm({}))),
  ...adminForm({
    path: PATH,
    schema: z.object({}),
    upload: {
      fields: { file: 1 },
      maxBytes: MOST_BYTES,
      tooLarge: 'admin-redirects.upload.tooLarge',
    },
    act: loadUpload,
    log({ created, updated }) {
      if (created + updated === 0) return undefined;
      return { action: 'admin-redirects.log.loaded', detail: `${created + updated} ×` };
    },
    done: (visit, report) => showUpload(visit, blankForm({}), report),
    refused: (visit, state) => showUpload(visit, state),
  }),
];
