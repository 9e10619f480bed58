/** The fields of a voucher, and how they are read and saved. */
import { z } from 'zod';
import type { DeletedLimits } from '../../../../views/admin/promotions/VoucherForm';
import {
  checkbox,
  day,
  email,
  id,
  integer,
  listOf,
  optional,
  optionalText,
  requiredText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { DEFAULT_LANGUAGE } from '../../../common/markets';
import { found, invalidFields } from '../../../common/refusal';
import { listNamedProducts, loadCategoryTree } from '../../../shop/catalog';
import { findCredentials } from '../../../shop/customers';
import { type BatchTerms, findVoucher, saveVoucher } from '../../../shop/promotions';
import type { Shop } from '../../../shop/shop';
import type { Visit } from '../../core/visit';
import { postedCategories, productCodes, readProductIds, writeProductCodes } from '../fields';
import { TERMS, readTerms, termValues } from './form-parts';

export const VOUCHERS_PATH = '/admin/vouchers';

export const RULES = TERMS.extend({
  date_to: optional(day()),
  max_uses: optional(integer(1, 1_000_000)),
  category_ids: listOf(id(), 1000),
  products: productCodes(),
  deleted_categories: listOf(id(), 1000),
  deleted_products: listOf(id(), 1000),
  active: checkbox(),
});

export const VOUCHER = RULES.extend({
  code: requiredText(50),
  note: optionalText(),
  holder: optional(email()),
  shown_date_to: optional(day()),
  shown_active: checkbox(),
});

export async function readRules(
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

export async function emailOf(shop: Shop, accountId?: number | null): Promise<string | undefined> {
  return accountId ? (await findCredentials(shop, { id: accountId }))?.email : undefined;
}

/** The form posts these back, since a voucher that has lost its last limit covers everything. */
export async function deletedLimits(
  shop: Shop,
  voucherId: number | undefined,
): Promise<DeletedLimits> {
  const voucher = voucherId === undefined ? undefined : await findVoucher(shop, voucherId);
  const { category_ids = [], product_ids = [] } = voucher ?? {};
  const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
  const products = new Set((await listNamedProducts(shop, 'id', product_ids)).map(({ id }) => id));
  return {
    deleted_categories: category_ids.filter((each) => !tree.byId.has(each)),
    deleted_products: product_ids.filter((each) => !products.has(each)),
  };
}

export async function voucherValues(shop: Shop, voucherId: number): Promise<FormValues> {
  const voucher = found(await findVoucher(shop, voucherId));
  const deleted = await deletedLimits(shop, voucherId);
  return {
    ...voucher,
    ...termValues(voucher),
    ...deleted,
    category_ids: voucher.category_ids.filter((each) => !deleted.deleted_categories.includes(each)),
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

export async function saveVoucherForm(
  visit: Visit,
  input: z.infer<typeof VOUCHER>,
  voucherId?: number,
): Promise<number> {
  const { shop } = visit;
  const account_id = await readHolder(shop, input.holder);
  const typed = await readRules(visit, input);
  const rules = voucherId === undefined ? typed : keepUntouched(typed, input);
  return saveVoucher(shop, { ...rules, id: voucherId, code: input.code, account_id });
}
