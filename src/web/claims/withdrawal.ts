import { z } from 'zod';
import { ReceiptPage } from '../../../views/claims/ReceiptPage';
import { ConfirmWithdrawalPage, WithdrawalPage } from '../../../views/claims/WithdrawalPages';
import { buyerName } from '../../common/addresses';
import { AFTER_SALES_PATHS, casePath } from '../../common/after-sales';
import { email, longText, optional, requiredText } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { refundAccount } from '../../common/iban';
import { randomToken } from '../../platform/tokens';
import {
  chooseWithdrawnPieces,
  describeOutcome,
  describeWithdrawal,
  isPastWithdrawalPeriod,
  lastWithdrawalDay,
  listWithdrawablePieces,
  loadCase,
  needsIban,
  submitWithdrawal,
  withdrawalAdvice,
} from '../../shop/claims';
import { listSpentPieces } from '../../shop/loyalty';
import { orderByReference } from '../../shop/orders';
import { form } from '../core/form';
import { type Reply, redirect } from '../core/reply';
import { PUBLIC, type Route, get, post } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { type PageOptions, page } from '../layout/page';
import { LIMITED } from './finder';
import { quantitiesOf, quantityValues } from './quantities';

const PATH = `${AFTER_SALES_PATHS.withdrawals}/:reference`;

const schema = z.object({
  name: requiredText(200),
  email: email(),
  note: longText(1000),
  iban: optional(refundAccount()).transform((text) => text ?? ''),
});

function metaOf(visit: Visit): PageOptions {
  return { title: visit.t('claims.title.withdrawals'), noIndex: true };
}

async function showForm(visit: Visit, posted?: FormState): Promise<Reply> {
  const { shop } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const pieces = await listWithdrawablePieces(shop, order);
  const known = { name: buyerName(order.billing_address), email: order.email };
  const props = {
    order,
    pieces,
    spent: await listSpentPieces(shop, order),
    state: posted ?? blankForm({ ...known, ...quantityValues(pieces) }),
    lastDay: lastWithdrawalDay(order),
    isLate: isPastWithdrawalPeriod(shop, order),
    asksIban: await needsIban(shop, order),
  };
  return page(visit, WithdrawalPage, props, metaOf(visit));
}

const firstStep = form({
  ...LIMITED,
  schema,
  runs: 'every-time',
  async act({ shop, params, body }) {
    const order = await orderByReference(shop, params.reference);
    return { order, items: await chooseWithdrawnPieces(shop, order, quantitiesOf(body)) };
  },
  page: {
    path: PATH,
    done(visit, { order, items }, input) {
      const facts = describeWithdrawal(visit.language, order, { ...input, items });
      const values = { ...input, ...quantityValues(items), key: randomToken() };
      return page(visit, ConfirmWithdrawalPage, { order, facts, values }, metaOf(visit));
    },
    refused: showForm,
  },
});

const secondStep = form({
  ...LIMITED,
  schema: schema.extend({ key: requiredText(100) }),
  async act({ shop, params, body, language }, input) {
    const order = await orderByReference(shop, params.reference);
    const request = { ...input, language, quantities: quantitiesOf(body) };
    return casePath('withdrawals', order, (await submitWithdrawal(shop, order.id, request)).id);
  },
  page: {
    path: `${PATH}/potvrdenie`,
    done: (visit, path) => redirect(visit.href(path)),
    refused: showForm,
  },
});

async function showReceipt(visit: Visit): Promise<Reply> {
  const { shop, language, t } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const withdrawal = await loadCase(shop, 'withdrawals', {
    id: idParam(visit),
    order_id: order.id,
  });
  const props = {
    order,
    title: t('claims.title.withdrawals'),
    message: t('claims.withdrawal.received'),
    email: withdrawal.email,
    advice: withdrawalAdvice(shop, order, withdrawal, language),
    facts: describeWithdrawal(language, order, withdrawal),
    outcome: describeOutcome(language, order, withdrawal),
  };
  return page(visit, ReceiptPage, props, metaOf(visit));
}

export const withdrawalRoutes: Route[] = [
  get(PATH, PUBLIC, (visit) => showForm(visit)),
  ...firstStep,
  post(`${PATH}/uprava`, LIMITED, (visit) => showForm(visit, blankForm(visit.body))),
  ...secondStep,
  get(`${PATH}/:id`, PUBLIC, showReceipt),
];
