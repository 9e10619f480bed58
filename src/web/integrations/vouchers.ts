/** A call's fields are laid over the values of the voucher's form, which is then saved as ever. */
import { z } from 'zod';
import { id, optional, optionalText, parseFields, requiredText } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { found, invalidFields } from '../../common/refusal';
import { VOUCHER_FEED, readRecord, selectVouchers } from '../../shop/integrations';
import {
  VOUCHER_TYPE,
  type Voucher,
  deleteVoucher,
  findVoucher,
  findVoucherByCode,
} from '../../shop/promotions';
import type { StaffAction } from '../../shop/staff';
import {
  VOUCHER,
  VOUCHERS_PATH,
  emailOf,
  saveVoucherForm,
  voucherValues,
} from '../admin/promotions/voucher-form';
import { type Reply, json } from '../core/reply';
import type { Answer, Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiChange, apiRead } from './calls';
import { withFieldNames } from './field-names';
import { apiFilteredList } from './lists';

type VoucherReply = Reply<Answer<'GET /api/admin/v1/vouchers/:code'>>;

const TEXTS = 'admin-promotions.vouchers';
const MOST_LIMITS = 1000;

const FILTERS = z.object({ note: optional(optionalText()), customer_id: optional(id()) });

const { shape } = VOUCHER;

const NEW_VOUCHER = z.object({
  code: shape.code,
  type: z
    .literal(Object.values(VOUCHER_TYPE), 'fields.choice')
    .describe('1 an amount, 2 a percentage, 3 free delivery, 5 a gift'),
  value: shape.value.nullish().describe('Euros or percent'),
  gift_id: shape.gift_id.nullish(),
  amount_from: shape.amount_from.nullish().describe('The least subtotal, in euros'),
  date_to: shape.date_to.nullish(),
  max_uses: shape.max_uses.nullish(),
  active: z.boolean().optional(),
  customer_id: id().nullish().describe('The only one who may use it'),
  category_ids: z.array(id()).max(MOST_LIMITS).optional(),
  products: z.array(requiredText()).max(MOST_LIMITS).optional().describe('Their codes'),
  note: shape.note.optional(),
});

const CHANGES = NEW_VOUCHER.partial();

async function calledVoucher({ shop, params }: Visit): Promise<Voucher> {
  const code = optionalText().safeParse(params.code).data ?? '';
  return found(await findVoucherByCode(shop, code));
}

async function givenValues(
  { shop, body }: Visit,
  input: z.infer<typeof CHANGES>,
): Promise<FormValues> {
  const { customer_id, products, category_ids } = input;
  const holder = await emailOf(shop, customer_id);
  if (!holder && typeof customer_id === 'number')
    throw invalidFields({ customer_id: 'admin-integrations.vouchers.noCustomer' });
  return {
    ...body,
    ...(customer_id !== undefined && { holder }),
    ...(products && { products: products.join('\n'), deleted_products: [] }),
    ...(category_ids && { deleted_categories: [] }),
  };
}

async function save(
  visit: Visit,
  input: z.infer<typeof CHANGES>,
  voucherId?: number,
): Promise<Voucher> {
  const { shop } = visit;
  const stored = voucherId === undefined ? { active: true } : await voucherValues(shop, voucherId);
  const body = { ...stored, ...(await givenValues(visit, input)) };
  const rename = (field: string): string => (field === 'holder' ? 'customer_id' : field);
  const savedId = await withFieldNames(rename, () =>
    saveVoucherForm({ ...visit, body }, parseFields(VOUCHER, body), voucherId),
  );
  return found(await findVoucher(shop, savedId));
}

function savedEntry({ id, code }: Voucher): StaffAction {
  return { action: `${TEXTS}.saved`, subject: code, path: `${VOUCHERS_PATH}/${id}` };
}

async function answerVoucher(visit: Visit, { code }: Voucher, status = 200): Promise<VoucherReply> {
  return json(found(await readRecord(visit.shop, VOUCHER_FEED, code)), status);
}

export const voucherCalls: Route[] = [
  apiFilteredList('/api/admin/v1/vouchers', 'marketing', VOUCHER_FEED, FILTERS, selectVouchers),
  apiRead({
    path: '/api/admin/v1/vouchers/:code',
    section: 'marketing',
    answer: async (visit) => answerVoucher(visit, await calledVoucher(visit)),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/vouchers',
    section: 'marketing',
    schema: NEW_VOUCHER,
    act: (visit, input) => save(visit, input),
    log: savedEntry,
    answer: (visit, voucher) => answerVoucher(visit, voucher, 201),
  }),
  apiChange({
    method: 'PATCH',
    path: '/api/admin/v1/vouchers/:code',
    section: 'marketing',
    schema: CHANGES,
    act: async (visit, input) => save(visit, input, (await calledVoucher(visit)).id),
    log: savedEntry,
    answer: (visit, voucher) => answerVoucher(visit, voucher),
  }),
  apiChange({
    method: 'DELETE',
    path: '/api/admin/v1/vouchers/:code',
    section: 'marketing',
    async act(visit) {
      const { id, code } = await calledVoucher(visit);
      await deleteVoucher(visit.shop, id);
      return code;
    },
    log: (code) => ({ action: `${TEXTS}.deleted`, subject: code }),
    answer: (_visit, code) => json({ code, deleted: true }),
  }),
];
