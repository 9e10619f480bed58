import { z } from 'zod';
import { DispatchPage, type Outcome } from '../../../../views/admin/dispatch/DispatchPage';
import { dayOf } from '../../../common/dates';
import { companyName } from '../../../common/delivery';
import { checkbox, id, listOf, parseFields } from '../../../common/fields';
import { DISPATCH_PATH, QUEUES, type Queue, queuePath } from '../../../common/parcels';
import { invalid } from '../../../common/refusal';
import {
  type Parcel,
  countQueues,
  listHandovers,
  listQueue,
  loadParcels,
  missingCarriers,
} from '../../../shop/dispatch';
import {
  collectLabels,
  packOrders,
  packingSlipsPdf,
  pickListPdf,
  sendOrders,
} from '../../../shop/parcels';
import { listSellersGoods } from '../../../shop/sellers';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, referringPage } from '../../core/visit';
import { ADMIN, adminForm, adminPage, isAdmin, listQueryOf, staffViewer } from '../core';
import { listReadableNotes } from './parcel-routes';

/** Without scripts, `all` stands for the orders that the page has `listed`. */
const choice = z.object({ ids: listOf(id()), listed: listOf(id()), all: checkbox() });
/** `stay` is for a step taken on an order's own page, where the next step is too. */
const batch = choice.extend({ step: z.enum(['pack', 'send'], 'fields.choice'), stay: checkbox() });

function chosenIds({ ids, listed, all }: z.infer<typeof choice>): number[] {
  return all ? listed : ids;
}

async function queuePage(visit: Visit, shown?: Queue, outcome?: Outcome): Promise<Reply> {
  const { shop, t } = visit;
  const query = listQueryOf(visit);
  const queue = shown ?? QUEUES.find((name) => name === query.filters.queue) ?? 'to-pack';
  query.filters.queue = queue === 'to-pack' ? '' : queue;
  const list = await listQueue(shop, queue, query);
  const orderIds = list.items.map(({ order }) => order.id);
  const props = {
    queue,
    query,
    outcome,
    list,
    notes: await listReadableNotes(visit, orderIds),
    sellersGoods: await listSellersGoods(shop, orderIds),
    counts: await countQueues(shop),
    companies: shop.settings['shipping.companies']
      .filter((company) => company.enabled)
      .map((company) => ({ value: company.id, label: companyName(t, company.id, company.name) })),
    handovers: queue === 'on-the-way' ? await listHandovers(shop) : [],
    missingCarriers: missingCarriers(shop),
    isDemo: shop.settings['shop.demo'],
    isAdmin: isAdmin(visit),
    today: dayOf(shop.clock.now()),
  };
  return adminPage(visit, DispatchPage, props, t('admin.nav.dispatch'));
}

type Writer = (visit: Visit, parcels: Parcel[]) => Promise<Reply>;

function paper(name: string, write: Writer): Route {
  return get(`${DISPATCH_PATH}/${name}`, ADMIN, async (visit) => {
    const parcels = await loadParcels(visit.shop, chosenIds(parseFields(choice, visit.query)));
    if (parcels.length > 0) return write(visit, parcels);
    return redirect(referringPage(visit, DISPATCH_PATH), {
      phrase: 'admin.list.noneChosen',
      tone: 'danger',
    });
  });
}

/** Nothing is printed while a chosen order is held, so that its goods are not picked with the rest. */
function unlessHeld(write: Writer): Writer {
  return (visit, parcels) => {
    const failures = parcels
      .filter(({ holds }) => holds.length > 0)
      .map(({ order }) => ({ order, cause: 'order-life.withdrawn' }));
    if (failures.length === 0) return write(visit, parcels);
    return queuePage({ ...visit, query: {} }, 'to-pack', { failures });
  };
}

async function sendLabels(visit: Visit, parcels: Parcel[]): Promise<Reply> {
  const ids = parcels.map(({ order }) => order.id);
  const { file, failures } = await collectLabels(visit.shop, visit.t, ids);
  return file ? download(file) : queuePage({ ...visit, query: {} }, 'packed', { failures });
}

export const queueRoutes: Route[] = [
  get(DISPATCH_PATH, ADMIN, (visit) => queuePage(visit)),
  paper(
    'pick-list',
    unlessHeld(async (visit, parcels) =>
      download(await pickListPdf(visit.shop, staffViewer(visit), parcels)),
    ),
  ),
  paper(
    'slips',
    unlessHeld(async ({ shop, t }, parcels) => download(await packingSlipsPdf(shop, t, parcels))),
  ),
  paper('labels', sendLabels),
  ...adminForm({
    path: DISPATCH_PATH,
    runs: 'in-steps',
    schema: batch,
    async act(visit, input) {
      const ids = chosenIds(input);
      if (ids.length === 0) throw invalid('none_chosen', 'admin.list.noneChosen');
      const run = input.step === 'pack' ? packOrders : sendOrders;
      return run(visit.shop, ids, accountOf(visit).id);
    },
    log({ done }, { step }) {
      if (done.length === 0) return undefined;
      const detail = done.map((order) => order.number).join(', ');
      return { action: `admin-dispatch.log.${step}`, detail, path: DISPATCH_PATH };
    },
    done(visit, { done, failures }, { step, stay }) {
      const phrase = { key: `admin-dispatch.done.${step}`, values: { total: done.length } };
      if (failures.length > 0) return queuePage(visit, 'packed', { phrase, failures });
      if (stay) return redirect(referringPage(visit, DISPATCH_PATH), { phrase });
      return redirect(visit.href(queuePath(step === 'pack' ? 'packed' : 'on-the-way')), { phrase });
    },
  }),
];
