import { z } from 'zod';
import type { AfterSalesProps } from '../../../views/claims/AfterSales';
import { ClaimPage } from '../../../views/claims/ClaimForm';
import { ReceiptPage } from '../../../views/claims/ReceiptPage';
import { AFTER_SALES_PATHS, casePath } from '../../common/after-sales';
import { id, longText, optional, optionalText, requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { refundAccount } from '../../common/iban';
import { type Refusal, found, invalidFields } from '../../common/refusal';
import {
  REMEDIES,
  claimAdvice,
  describeClaim,
  describeOutcome,
  listCases,
  listClaimTypes,
  listOfferedClaimTypes,
  loadCase,
  needsIban,
  offeredClaimType,
  submitClaim,
} from '../../shop/claims';
import { listInvoices } from '../../shop/invoices';
import { type Order, findOrder, orderByReference } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { type CallReply, PUBLIC, type Route, get } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { page, refusalToast } from '../layout/page';
import { LIMITED } from './finder';

const PATH = `${AFTER_SALES_PATHS.claims}/:reference`;

const schema = z.object({
  type: id(),
  note: longText(3000).refine(Boolean, 'fields.required'),
  remedy: optional(z.enum(REMEDIES)),
  iban: optional(refundAccount()),
});

/** What the tracker shows of claims and withdrawals. */
export async function loadAfterSales(
  { shop, language }: Visit,
  order: Order,
): Promise<AfterSalesProps> {
  return {
    order,
    types: await listOfferedClaimTypes(shop, language),
    asksIban: await needsIban(shop, order),
    claims: await listCases(shop, 'claims', [order.id]),
    withdrawals: await listCases(shop, 'withdrawals', [order.id]),
  };
}

async function showForm(visit: Visit, state?: FormState): Promise<Reply> {
  const order = await orderByReference(visit.shop, visit.params.reference);
  const props = { ...(await loadAfterSales(visit, order)), state };
  const title = visit.t('claims.title.claims');
  return page(visit, ClaimPage, props, { title, noIndex: true, toast: refusalToast(state) });
}

/** A refusal with no words of its own takes those of the chosen kind of claim. */
async function showRefused(visit: Visit, state: FormState, refusal: Refusal): Promise<Reply> {
  if (refusal.phrase !== 'errors.invalid') return showForm(visit, state);
  const types = await listOfferedClaimTypes(visit.shop, visit.language);
  const chosen = types.find((type) => String(type.id) === String(state.values.type));
  return showForm(visit, { ...state, message: chosen?.fail ?? visit.t('claims.claim.fail') });
}

const claimForm = form({
  ...LIMITED,
  schema,
  async act({ shop, params, language }, input) {
    const order = await orderByReference(shop, params.reference);
    const claim = await submitClaim(shop, order.id, { ...input, language });
    return casePath('claims', order, claim.id);
  },
  page: { path: PATH, done: (visit, path) => redirect(visit.href(path)), refused: showRefused },
});

async function checkDocumentNumber(shop: Shop, order: Order, number: string): Promise<void> {
  const invoices = await listInvoices(shop, [order.id]);
  const known = ['', String(order.number), ...invoices.map((invoice) => invoice.number)];
  if (!known.includes(number)) throw invalidFields({ documentNumber: 'claims.claim.otherNumber' });
}

/** A purchase's id is its consecutive number, so that opens it only for its owner. */
async function purchaseOf({ shop, account }: Visit, purchase: string): Promise<Order> {
  if (!account || !/^\d{1,10}$/.test(purchase)) return orderByReference(shop, purchase);
  const order = await findOrder(shop, { number: Number(purchase) });
  return found(order?.account_id === account.id ? order : undefined);
}

const claimCall = form({
  ...LIMITED,
  schema: schema.extend({ purchase: requiredText(100), documentNumber: optionalText(50) }),
  async act(visit, { purchase, documentNumber, ...input }) {
    const { shop, language } = visit;
    const order = await purchaseOf(visit, purchase);
    await checkDocumentNumber(shop, order, documentNumber);
    const { success } = await offeredClaimType(shop, language, input.type);
    const claim = await submitClaim(shop, order.id, { ...input, language });
    return { success: true, id: claim.id, deadline: claim.deadline, message: success } as const;
  },
  call: { path: '/api/claim' },
});

async function answerType(visit: Visit): Promise<CallReply<'GET /api/claim/type/:id'>> {
  const type = await offeredClaimType(visit.shop, visit.language, idParam(visit));
  const { name, description, success, fail } = type;
  return json({ id: type.id, name, description, success, fail });
}

async function showReceipt(visit: Visit): Promise<Reply> {
  const { shop, language, t } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const claim = await loadCase(shop, 'claims', { id: idParam(visit), order_id: order.id });
  const types = await listClaimTypes(shop, language);
  const props = {
    order,
    title: t('claims.title.claims'),
    message: found(types.find((type) => type.id === claim.type_id)).success,
    email: order.email,
    advice: claimAdvice(order, claim, language),
    facts: describeClaim(language, order, claim),
    outcome: describeOutcome(language, order, claim),
  };
  return page(visit, ReceiptPage, props, { title: props.title, noIndex: true });
}

export const claimRoutes: Route[] = [
  get(PATH, PUBLIC, (visit) => showForm(visit)),
  ...claimForm,
  get(`${PATH}/:id`, PUBLIC, showReceipt),
  get('/api/claim/type/:id', PUBLIC, answerType),
  ...claimCall,
];
