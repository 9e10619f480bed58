import { z } from 'zod';
import {
  BatchForm,
  type VoucherChoices,
  VoucherForm,
} from '../../../../views/admin/promotions/VoucherForm';
import { VoucherList } from '../../../../views/admin/promotions/VoucherList';
import { checkbox, integer, optionalText, parseId, requiredText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { withQuery } from '../../../common/paths';
import { found } from '../../../common/refusal';
import { CSV_START, writeCsvRows } from '../../../formats/tables';
import { randomCode } from '../../../platform/codes';
import { undoably } from '../../../shop/journal';
import { benefitDescriber } from '../../../shop/loyalty';
import {
  VOUCHER_TYPE,
  deleteVoucher,
  listBatch,
  pageVouchers,
  saveBatch,
  switchVouchersOff,
  switchVouchersOn,
} from '../../../shop/promotions';
import { loggedIds } from '../../../shop/staff';
import { type Reply, download, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  listQueryOf,
  recordRoutes,
  staffViewer,
} from '../core';
import { categoryChoices } from '../fields';
import { CHOSEN_IDS, giftOptions } from './form-parts';
import {
  RULES,
  VOUCHER,
  VOUCHERS_PATH as PATH,
  deletedLimits,
  emailOf,
  readRules,
  saveVoucherForm,
  voucherValues,
} from './voucher-form';

const LARGEST_BATCH = 5000;
const RANDOM_SIGNS = 10;
const BLANK = { type: VOUCHER_TYPE.percent, active: true };

const BATCH = RULES.extend({
  note: requiredText(100),
  count: integer(1, LARGEST_BATCH),
  prefix: optionalText(20).refine(
    (text) => /^[a-z\d-]*$/i.test(text),
    'admin-promotions.batch.badPrefix',
  ),
});

async function blankVoucher(visit: Visit): Promise<FormValues> {
  const holder = await emailOf(visit.shop, parseId(listQueryOf(visit).filters.account));
  return holder ? { ...BLANK, holder, max_uses: 1, code: randomCode(RANDOM_SIGNS) } : BLANK;
}

async function loadChoices(visit: Visit): Promise<VoucherChoices> {
  const categories = await categoryChoices(visit, { type: 'any' });
  return { categories, gifts: await giftOptions(visit) };
}

async function showBatchForm(visit: Visit, refused?: FormState): Promise<Reply> {
  const state = refused ?? blankForm({ ...BLANK, count: 100, max_uses: 1 });
  const title = visit.t('admin-promotions.batch.title');
  return adminPage(
    visit,
    BatchForm,
    { ...(await loadChoices(visit)), path: PATH, state, title },
    title,
  );
}

async function downloadBatch(visit: Visit): Promise<Reply> {
  const name = found(listQueryOf(visit).filters.batch || undefined);
  const vouchers = await listBatch(visit.shop, name);
  const rows = vouchers.map(({ code, date_to, uses }) => [code, date_to, uses]);
  const body = CSV_START + writeCsvRows([['code', 'date_to', 'uses'], ...rows], ';');
  const file = download({ name: `${name}.csv`, type: 'text/csv; charset=utf-8', body });
  return withHeaders(file, { 'Cache-Control': 'no-store' });
}

export const voucherRoutes: Route[] = [
  get(`${PATH}/batch`, ADMIN, (visit) => showBatchForm(visit)),
  get(`${PATH}/csv`, ADMIN, downloadBatch),
  ...adminForm({
    path: `${PATH}/batch`,
    schema: BATCH,
    async act(visit, input) {
      const codes = Array.from(
        { length: input.count },
        () => input.prefix + randomCode(RANDOM_SIGNS),
      );
      const terms = await readRules(visit, input);
      const title = { kind: 'admin-undo.kind.batch', name: input.note };
      await undoably(visit.shop, title, (shop) => saveBatch(shop, terms, codes));
    },
    log: (_result, { note, count }) => ({
      action: 'admin-promotions.batch.saved',
      subject: note,
      detail: `${count} ×`,
      path: withQuery(PATH, { batch: note }),
    }),
    done: (visit, _result, { note }) =>
      redirect(visit.href(withQuery(PATH, { batch: note })), SAVED),
    refused: showBatchForm,
  }),
  ...adminForm({
    path: `${PATH}/switch`,
    schema: z.object({ ids: CHOSEN_IDS, active: checkbox() }),
    act: ({ shop }, { ids, active }) =>
      undoably(
        shop,
        { kind: `admin-undo.kind.vouchers${active ? 'On' : 'Off'}`, name: '' },
        (shop) => (active ? switchVouchersOn : switchVouchersOff)(shop, ids),
      ),
    log: (_result, { ids, active }) => ({
      action: `admin-promotions.vouchers.${active ? 'switchedOn' : 'switchedOff'}`,
      detail: loggedIds(...ids),
    }),
  }),
  ...recordRoutes({
    texts: 'admin-promotions.vouchers',
    namedBy: 'code',
    path: PATH,
    listView: VoucherList,
    formView: VoucherForm,
    schema: VOUCHER,
    async list(visit, query) {
      const { items, total } = await pageVouchers(visit.shop, query);
      const describe = await benefitDescriber(visit.shop, staffViewer(visit));
      return { items: items.map((row) => ({ ...row, title: describe(row).title })), total };
    },
    blank: blankVoucher,
    read: voucherValues,
    extras: async (visit, voucherId) => ({
      ...(await loadChoices(visit)),
      deleted: await deletedLimits(visit.shop, voucherId),
    }),
    save: saveVoucherForm,
    remove: deleteVoucher,
  }),
];
