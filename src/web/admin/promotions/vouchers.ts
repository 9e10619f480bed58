import { z } from 'zod';
import {
  BatchForm,
  type DeletedLimits,
  type VoucherChoices,
  VoucherForm,
} from '../../../../views/admin/promotions/VoucherForm';
import { VoucherList } from '../../../../views/admin/promotions/VoucherList';
import {
  checkbox,
  day,
  email,
  id,
  integer,
  listOf,
  optional,
  optionalText,
  parseId,
  requiredText,
} from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { DEFAULT_LANGUAGE } from '../../../common/markets';
import { withQuery } from '../../../common/paths';
import { found, invalidFields } from '../../../common/refusal';
import { CSV_START, writeCsvRows } from '../../../formats/tables';
import { randomCode } from '../../../platform/codes';
import { undoably } from '../../../shop/journal';
import { listNamedProducts, loadCategoryTree } from '../../../shop/catalog';
import { findCredentials } from '../../../shop/customers';
import { benefitDescriber } from '../../../shop/loyalty';
import {
  type BatchTerms,
  VOUCHER_TYPE,
  deleteVoucher,
  findVoucher,
  listBatch,
  pageVouchers,
  saveBatch,
  saveVoucher,
  switchVouchersOff,
  switchVouchersOn,
} from '../../../shop/promotions';
import type { Shop } from '../../../shop/shop';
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
import {
  categoryChoices,
  postedCategories,
  productCodes,
  readProductIds,
  writeProductCodes,
} from '../fields';
import { CHOSEN_IDS, TERMS, giftOptions, readTerms, termValues } from './form-parts';

const PATH = '/admin/vouchers';
const LARGEST_BATCH = 5000;
const RANDOM_SIGNS = 10;
const BLANK = { type: VOUCHER_TYPE.percent, active: true };

const RULES = TERMS.extend({
  date_to: optional(day()),
  max_uses: optional(integer(1, 1_000_000)),
  category_ids: listOf(id(), 1000),
  products: productCodes(),
  deleted_categories: listOf(id(), 1000),
  deleted_products: listOf(id(), 1000),
  active: checkbox(),
});

const VOUCHER = RULES.extend({
  code: requiredText(50),
  note: optionalText(),
  holder: optional(email()),
  shown_date_to: optional(day()),
  shown_active: checkbox(),
});

const BATCH = RULES.extend({
  note: requiredText(100),
  count: integer(1, LARGEST_BATCH),
  prefix: optionalText(20).refine(
    (text) => /^[a-z\d-]*$/i.test(text),
    'admin-promotions.batch.badPrefix',
  ),
});

async function readRules(
  visit: Visit,
  input: z.infer<typeof RULES> & { note: string },
): Promise<BatchTerms> {
  const { shop } = visit;
  const categoryIds = await postedCategories(visit, 'category_ids', { type: 'any' });
  return {
    ...(await readTerms(shop, input)),
    note: input.note,
    active: input.active,
    date_to: input.date_to ?? null,
    max_uses: input.max_uses ?? null,
    category_ids: [...categoryIds, ...input.deleted_categories],
    product_ids: [
      ...(await readProductIds(shop, 'products', input.products)),
      ...input.deleted_products,
    ],
  };
}

async function readHolder(shop: Shop, address: string | undefined): Promise<number | null> {
  if (!address) return null;
  const account = await findCredentials(shop, { email: address });
  if (!account?.activated_at) throw invalidFields({ holder: 'admin-promotions.vouchers.noHolder' });
  return account.id;
}

async function emailOf(shop: Shop, accountId?: number | null): Promise<string | undefined> {
  return accountId ? (await findCredentials(shop, { id: accountId }))?.email : undefined;
}

/** The form posts these back, since a voucher that has lost its last limit covers everything. */
async function deletedLimits(shop: Shop, voucherId: number | undefined): Promise<DeletedLimits> {
  const voucher = voucherId === undefined ? undefined : await findVoucher(shop, voucherId);
  const { category_ids = [], product_ids = [] } = voucher ?? {};
  const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
  const products = new Set((await listNamedProducts(shop, 'id', product_ids)).map(({ id }) => id));
  return {
    deleted_categories: category_ids.filter((each) => !tree.byId.has(each)),
    deleted_products: product_ids.filter((each) => !products.has(each)),
  };
}

async function voucherValues(shop: Shop, voucherId: number): Promise<FormValues> {
  const voucher = found(await findVoucher(shop, voucherId));
  return {
    ...voucher,
    ...termValues(voucher),
    ...(await deletedLimits(shop, voucherId)),
    products: await writeProductCodes(shop, voucher.product_ids),
    holder: await emailOf(shop, voucher.account_id),
    shown_date_to: voucher.date_to,
    shown_active: Number(voucher.active),
  };
}

/** Activation sets the end date, and a refund switches off, also while a form is open. */
function keepUntouched(
  rules: BatchTerms,
  input: z.infer<typeof VOUCHER>,
): Partial<BatchTerms> & Pick<BatchTerms, 'type'> {
  const { date_to, active, ...rest } = rules;
  return {
    ...rest,
    ...(input.date_to !== input.shown_date_to && { date_to }),
    ...(input.active !== input.shown_active && { active }),
  };
}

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
      await saveBatch(visit.shop, await readRules(visit, input), codes);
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
      detail: ids.join(', '),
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
    async save(visit, input, voucherId) {
      const { shop } = visit;
      const account_id = await readHolder(shop, input.holder);
      const typed = await readRules(visit, input);
      const rules = voucherId === undefined ? typed : keepUntouched(typed, input);
      return saveVoucher(shop, { ...rules, id: voucherId, code: input.code, account_id });
    },
    remove: deleteVoucher,
  }),
];
