import { z } from 'zod';
import { NEWSLETTER_PATHS } from '../../common/newsletter';
import { PATHS } from '../../common/paths';
import { found } from '../../common/refusal';
import { UNTIL_NEXT_CLICK } from '../../common/toast-lives';
import {
  describeLine,
  findRecipient,
  findRemindedCartId,
  listRemindedLines,
  refuseReminders,
  restoreCart,
} from '../../shop/newsletter';
import { holdCart, shopperOf } from '../cart/shopper';
import { form } from '../core/form';
import { type Notice, type Reply, redirect } from '../core/reply';
import { PUBLIC, type Route, get, post } from '../core/route';
import type { Visit } from '../core/visit';
import { ONE_CLICK, linkPage } from './link-page';

const CART = `${NEWSLETTER_PATHS.remindedCart}/:token`;
const REFUSAL = `${NEWSLETTER_PATHS.reminders}/:token`;
const SOME_GONE: Notice = {
  phrase: 'newsletter.cart.someGone',
  tone: 'warning',
  life: UNTIL_NEXT_CLICK,
};

async function showCart(visit: Visit): Promise<Reply> {
  const { shop, t, path, language } = visit;
  const cartId = await findRemindedCartId(shop, visit.params.token);
  const lines = await listRemindedLines(shop, visit.viewer, cartId);
  const page = { icon: 'shopping-bag', title: t('newsletter.cart.title') } as const;
  if (lines.length === 0) return linkPage(visit, { ...page, text: t('newsletter.cart.gone') });
  return linkPage(visit, {
    ...page,
    text: t('newsletter.mail.cart.intro'),
    facts: lines.map((line) => describeLine(line, language)),
    action: { path, label: t('newsletter.cart.restore'), isMain: true },
  });
}

const restoreForm = form({
  access: 'public',
  runs: 'every-time',
  schema: z.object({}),
  async act(visit) {
    const { cartId, isWhole } = await restoreCart(visit.shop, shopperOf(visit), visit.params.token);
    await holdCart(visit, cartId);
    return isWhole;
  },
  page: {
    path: CART,
    done: (visit, isWhole) => redirect(visit.href(PATHS.cart), isWhole ? undefined : SOME_GONE),
  },
});

async function refusalPage(visit: Visit): Promise<Reply> {
  const { shop, t, path } = visit;
  const recipient = found(await findRecipient(shop, { token: visit.params.token ?? '' }));
  const title = t('newsletter.reminders.title');
  const isRefusing = visit.request.method === 'POST';
  if (isRefusing) await refuseReminders(shop, recipient.id);
  if (isRefusing || recipient.refused_at !== null) {
    return linkPage(visit, { title, text: t('newsletter.reminders.isOff') });
  }
  const action = { path, label: t('newsletter.reminders.refuse'), isMain: true };
  return linkPage(visit, { title, text: t('newsletter.reminders.isOn'), action });
}

export const reminderRoutes: Route[] = [
  get(CART, PUBLIC, showCart),
  ...restoreForm,
  get(REFUSAL, PUBLIC, refusalPage),
  post(REFUSAL, ONE_CLICK, refusalPage),
];
