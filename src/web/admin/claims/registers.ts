import { z } from 'zod';
import { CaseList } from '../../../../views/admin/claims/CaseList';
import { CasePage } from '../../../../views/admin/claims/CasePage';
import { dayOf } from '../../../common/dates';
import { checkbox, longText, optional } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { refundAccount } from '../../../common/iban';
import {
  CLAIM_OUTCOMES,
  type Claim,
  type Register,
  WITHDRAWAL_OUTCOMES,
  type Withdrawal,
  decideCase,
  describeClaim,
  describeOutcome,
  describeWithdrawal,
  listKeptPieces,
  listWithdrawnPieces,
  loadCase,
  needsIban,
  pageCases,
} from '../../../shop/claims';
import { type Order, findOrder, isHeld } from '../../../shop/orders';
import { listWatchedRefunds } from '../../../shop/payments';
import type { Shop } from '../../../shop/shop';
import { found } from '../../../common/refusal';
import { quantitiesOf, quantityValues } from '../../claims/quantities';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';

const OUTCOMES = { claims: CLAIM_OUTCOMES, withdrawals: WITHDRAWAL_OUTCOMES };

async function showList(visit: Visit, register: Register): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await pageCases(visit.shop, register, query);
  const props = { register, query, list, today: dayOf(visit.shop.clock.now()) };
  return adminPage(visit, CaseList, props, visit.t(`admin-claims.${register}.title`));
}

/** Withdrawn goods go back on the shelf; faulty ones do not. */
async function suggestedValues(
  shop: Shop,
  order: Order,
  record: Claim | Withdrawal,
): Promise<FormValues> {
  if (!('items' in record)) return { outcome: record.remedy, iban: record.iban };
  const pieces = await listWithdrawnPieces(shop, order, [record]);
  return { outcome: 'accepted', restock: true, iban: record.iban, ...quantityValues(pieces) };
}

async function showCase(visit: Visit, register: Register, posted?: FormState): Promise<Reply> {
  const { shop, language } = visit;
  const record = await loadCase(shop, register, { id: idParam(visit) });
  const order = found(await findOrder(shop, { id: record.order_id }));
  const props = {
    register,
    record,
    order,
    today: dayOf(shop.clock.now()),
    facts:
      'items' in record
        ? describeWithdrawal(language, order, record)
        : describeClaim(language, order, record),
    outcome: describeOutcome(language, order, record),
    outcomes: OUTCOMES[register],
    pieces: await listKeptPieces(shop, order),
    asksIban: await needsIban(shop, order),
    state: posted ?? blankForm(await suggestedValues(shop, order, record)),
    isHeld: await isHeld(shop, order),
    refunds: await listWatchedRefunds(shop, order.id),
  };
  return adminPage(
    visit,
    CasePage,
    props,
    visit.t(`admin-claims.${register}.one`, { id: record.id }),
  );
}

export function registerRoutes(register: Register): Route[] {
  const path = `/admin/${register}`;
  return [
    get(path, ADMIN, (visit) => showList(visit, register)),
    get(`${path}/:id`, ADMIN, (visit) => showCase(visit, register)),
    ...adminForm({
      path: `${path}/:id`,
      schema: z.object({
        outcome: z.enum(OUTCOMES[register]),
        answer: longText(3000),
        restock: checkbox(),
        shipping: checkbox(),
        isSettled: checkbox(),
        iban: optional(refundAccount()),
      }),
      act: (visit, input) =>
        decideCase(visit.shop, register, idParam(visit), {
          ...input,
          quantities: quantitiesOf(visit.body),
          staffId: accountOf(visit).id,
        }),
      log: ({ id }) => ({
        action: `admin-claims.${register}.log`,
        subject: id,
        path: `${path}/${id}`,
      }),
      done: (visit, { id }) =>
        redirect(visit.href(`${path}/${id}`), { phrase: 'admin-claims.decided' }),
      refused: (visit, state) => showCase(visit, register, state),
    }),
  ];
}
