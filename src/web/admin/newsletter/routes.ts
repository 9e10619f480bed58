import { Readable } from 'node:stream';
import { z } from 'zod';
import {
  SUBSCRIBERS,
  SubscriberPage,
  SubscribersPage,
} from '../../../../views/admin/newsletter/SubscriberPages';
import { dayOf } from '../../../common/dates';
import { parseId } from '../../../common/fields';
import { found } from '../../../common/refusal';
import {
  type Subscriber,
  exportSubscribers,
  findSubscriber,
  forgetMarketingData,
  listConsentRecords,
  pageSubscribers,
  unsubscribe,
} from '../../../shop/newsletter';
import { loggedIds } from '../../../shop/staff';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, DELETED, adminForm, adminPage, listQueryOf } from '../core';

async function subscriberOf({ shop, params }: Visit): Promise<Subscriber> {
  return found(await findSubscriber(shop, { id: found(parseId(params.id)) }));
}

async function listPage(visit: Visit): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await pageSubscribers(visit.shop, query);
  // The proof of an erased subscriber is found only by the whole address.
  const erased =
    list.total === 0 ? await listConsentRecords(visit.shop, query.search.toLowerCase()) : [];
  const props = { query, list, erased };
  return adminPage(visit, SubscribersPage, props, visit.t('admin.nav.subscribers'));
}

export const adminNewsletterRoutes: Route[] = [
  get(SUBSCRIBERS, ADMIN, listPage),
  get(`${SUBSCRIBERS}/export.csv`, ADMIN, ({ shop }) =>
    download({
      name: `subscribers-${dayOf(shop.clock.now())}.csv`,
      type: 'text/csv; charset=utf-8',
      body: Readable.from(exportSubscribers(shop), { objectMode: false }),
    }),
  ),
  get(`${SUBSCRIBERS}/:id`, ADMIN, async (visit) => {
    const subscriber = await subscriberOf(visit);
    const records = await listConsentRecords(visit.shop, subscriber.email);
    return adminPage(visit, SubscriberPage, { subscriber, records }, subscriber.email);
  }),
  ...adminForm({
    path: `${SUBSCRIBERS}/:id/unsubscribe`,
    schema: z.object({}),
    async act(visit) {
      const { id, email } = await subscriberOf(visit);
      await unsubscribe(visit.shop, email, 'staff');
      return id;
    },
    log: (id) => ({
      action: 'admin-newsletter.log.unsubscribed',
      subject: loggedIds(id),
      path: `${SUBSCRIBERS}/${id}`,
    }),
  }),
  ...adminForm({
    path: `${SUBSCRIBERS}/:id/erase`,
    schema: z.object({}),
    async act(visit) {
      const { id, email } = await subscriberOf(visit);
      await forgetMarketingData(visit.shop, email);
      return id;
    },
    log: (id) => ({ action: 'admin-newsletter.log.erased', subject: loggedIds(id) }),
    done: (visit) => redirect(visit.href(SUBSCRIBERS), DELETED),
  }),
];
