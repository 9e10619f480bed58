import { z } from 'zod';
import { BankPage, type UploadResult } from '../../../../views/admin/bank/BankPage';
import { optional } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { say } from '../../../common/phrases';
import { invalidFields } from '../../../common/refusal';
import { openFile } from '../../../formats/source';
import { unreadableStatement } from '../../../formats/statements';
import { countWaitingLines, listFeeds, pageLines, readFioAccounts } from '../../../shop/bank';
import {
  type ImportOptions,
  type ImportReport,
  runImport,
  statementImport,
} from '../../../shop/imports';
import { type Reply, redirect, withStatus } from '../../core/reply';
import { type Route, type UploadRule, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';
import { PATH, describeFault } from './parts';

const MOST_SHOWN_FAULTS = 20;

const UPLOAD: UploadRule = {
  fields: { file: 1 },
  maxBytes: 30_000_000,
  tooLarge: 'admin-bank.refusal.tooLarge',
};

async function showBank(visit: Visit, refused?: FormState, result?: UploadResult): Promise<Reply> {
  const { shop } = visit;
  const query = listQueryOf(visit);
  const props = {
    query,
    list: await pageLines(shop, query),
    waiting: await countWaitingLines(shop),
    feeds: await listFeeds(shop),
    refused,
    result,
  };
  return adminPage(visit, BankPage, props, visit.t('admin.nav.bank'));
}

async function importUpload(visit: Visit, options: ImportOptions): Promise<ImportReport> {
  const [upload] = visit.files;
  if (!upload) throw invalidFields({ file: 'admin-bank.refusal.noFile' });
  const file = statementImport(visit.shop, await openFile(upload.content.path), options);
  if (!file) throw unreadableStatement('unknown');
  return runImport(visit.shop, file, options);
}

async function showReport(visit: Visit, report: ImportReport): Promise<Reply> {
  const isRefused = report.outcome === 'refused';
  const notes = isRefused
    ? report.errors.slice(0, MOST_SHOWN_FAULTS).map((fault) => describeFault(visit, fault))
    : report.warnings.map((warning) => say(visit.t, warning));
  return withStatus(await showBank(visit, undefined, { isRefused, notes }), isRefused ? 422 : 200);
}

export const statementRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showBank(visit)),
  ...adminForm({
    path: PATH,
    upload: UPLOAD,
    schema: z.object({ currency: optional(z.enum(['EUR', 'CZK'], 'fields.choice')) }),
    act: importUpload,
    log: ({ created }) =>
      created > 0
        ? { action: 'admin-bank.log.upload', detail: `${created} ×`, path: PATH }
        : undefined,
    done: showReport,
    refused: (visit, state) => showBank(visit, state),
  }),
  ...adminForm({
    path: `${PATH}/fio`,
    runs: 'in-steps',
    schema: z.object({}),
    act: async (visit) => (await readFioAccounts(visit.shop)).map(({ trouble }) => trouble),
    log: () => undefined,
    done: (visit, [trouble]) =>
      redirect(
        visit.href(PATH),
        trouble
          ? { phrase: `admin-bank.fio.trouble.${trouble}`, tone: 'danger' }
          : { phrase: 'admin-bank.fio.done' },
      ),
  }),
];
