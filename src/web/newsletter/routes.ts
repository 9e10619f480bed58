import { z } from 'zod';
import { SubscribePage } from '../../../views/newsletter/NewsletterPages';
import { email } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { NEWSLETTER_PATHS } from '../../common/newsletter';
import { found } from '../../common/refusal';
import { UNTIL_NEXT_CLICK } from '../../common/toast-lives';
import {
  type Subscriber,
  confirmSubscription,
  findRequest,
  findSubscriber,
  requestSubscription,
  unsubscribe,
} from '../../shop/newsletter';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get, post } from '../core/route';
import { type Visit, referringPage } from '../core/visit';
import { page } from '../layout/page';
import { accountSwitchRoutes } from './account-switch';
import { ONE_CLICK, linkPage } from './link-page';
import { reminderRoutes } from './reminder-routes';

const CONFIRM = `${NEWSLETTER_PATHS.confirm}/:token`;
const SUBSCRIPTION = `${NEWSLETTER_PATHS.subscription}/:token`;

function subscribePage(visit: Visit, intro: string, state?: FormState): Promise<Reply> {
  const props = { shopName: visit.shop.settings['shop.name'], intro: visit.t(intro), state };
  return page(visit, SubscribePage, props, { title: visit.t('newsletter.title'), noIndex: true });
}

const boxForm = form({
  access: 'public',
  limit: { times: 20, seconds: 600 },
  schema: z.object({ email: email() }),
  act: ({ shop, language }, { email }) =>
    requestSubscription(shop, { email, language, source: 'box' }),
  page: {
    path: NEWSLETTER_PATHS.box,
    done: (visit) =>
      redirect(referringPage(visit), {
        phrase: 'newsletter.asked',
        tone: 'info',
        life: UNTIL_NEXT_CLICK,
      }),
    refused: (visit, state) => subscribePage(visit, 'newsletter.intro', state),
  },
  call: {
    path: '/api/newsletter',
    done: (visit) => json({ success: true, message: visit.t('newsletter.asked') }),
  },
});

async function showRequest(visit: Visit): Promise<Reply> {
  const request = await findRequest(visit.shop, visit.params.token);
  if (!request) return subscribePage(visit, 'newsletter.linkGone');
  return linkPage(visit, {
    title: visit.t('newsletter.title'),
    text: request.text ?? '',
    action: { path: visit.path, label: visit.t('newsletter.confirm'), isMain: true },
  });
}

const confirmForm = form({
  access: 'public',
  schema: z.object({}),
  act: ({ shop, params }) => confirmSubscription(shop, params.token),
  page: {
    path: CONFIRM,
    done: (visit, { token }) => redirect(visit.href(`${NEWSLETTER_PATHS.subscription}/${token}`)),
  },
});

async function subscriberOf({ shop, params }: Visit): Promise<Subscriber> {
  return found(await findSubscriber(shop, { token: params.token ?? '' }));
}

async function showSubscription(visit: Visit): Promise<Reply> {
  const { t, path } = visit;
  const isOn = (await subscriberOf(visit)).is_subscribed;
  return linkPage(visit, {
    title: t('newsletter.title'),
    text: t(isOn ? 'newsletter.isOn' : 'newsletter.isOff'),
    action: isOn ? { path, label: t('newsletter.unsubscribe') } : undefined,
  });
}

export const newsletterRoutes: Route[] = [
  get(NEWSLETTER_PATHS.box, PUBLIC, (visit) => subscribePage(visit, 'newsletter.intro')),
  ...boxForm,
  get(CONFIRM, PUBLIC, showRequest),
  ...confirmForm,
  ...accountSwitchRoutes,
  ...reminderRoutes,
  get(SUBSCRIPTION, PUBLIC, showSubscription),
  post(SUBSCRIPTION, ONE_CLICK, async (visit) => {
    await unsubscribe(visit.shop, (await subscriberOf(visit)).email, 'link');
    return showSubscription(visit);
  }),
];
