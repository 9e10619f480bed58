import { z } from 'zod';
import { BalancePage, type ShownBalance } from '../../../views/gift-cards/BalancePage';
import { requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { BALANCE_PATH, maskCode } from '../../common/gift-cards';
import { toMajor } from '../../common/money';
import { invalidFields } from '../../common/refusal';
import { balanceIn, stateOfCard, tryCardCode } from '../../shop/gift-cards';
import { form } from '../core/form';
import { networkOf } from '../core/rate-limits';
import { type Reply, json } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

function balancePage(visit: Visit, state?: FormState, card?: ShownBalance): Promise<Reply> {
  const meta = { title: visit.t('gift-cards.balance.title'), noIndex: true };
  return page(visit, BalancePage, { state, card }, meta);
}

async function readBalance({ shop, request, viewer }: Visit, code: string): Promise<ShownBalance> {
  const card = await tryCardCode(shop, code, networkOf(request));
  if (!card) throw invalidFields({ code: 'gift-cards.fault.unknown' });
  const { currency, amount, balance } = card;
  const isForeign = currency !== viewer.currency;
  return {
    ...{ currency, amount, balance },
    name: maskCode(card.code),
    state: stateOfCard(card),
    converted: isForeign ? balanceIn(shop.settings, card, viewer.currency) : undefined,
  };
}

export const giftCardRoutes: Route[] = [
  get(BALANCE_PATH, PUBLIC, (visit) => balancePage(visit)),
  // A post, so that the code stands in no address.
  ...form({
    access: 'public',
    runs: 'every-time',
    schema: z.object({ code: requiredText(100) }),
    act: (visit, { code }) => readBalance(visit, code),
    page: {
      path: BALANCE_PATH,
      done: (visit, card) => balancePage(visit, undefined, card),
      refused: (visit, state) => balancePage(visit, state),
    },
    call: {
      path: '/api/gift-card/balance',
      done: (_visit, { state, currency, amount, balance }) =>
        json({ state, currency, amount: toMajor(amount), balance: toMajor(balance) }),
    },
  }),
];
