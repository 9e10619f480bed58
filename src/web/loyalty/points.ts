import { PointsPage } from '../../../views/loyalty/PointsPage';
import type { FormValues } from '../../common/forms';
import type { Paged, Slice } from '../../common/lists';
import { HISTORY_FIELDS, HISTORY_SIZES, LOYALTY_PATHS } from '../../common/loyalty';
import { PATHS, withQuery } from '../../common/paths';
import { found, notFound } from '../../common/refusal';
import {
  type OfferedItem,
  listPointHistory,
  listPointItems,
  loadPointStanding,
  referralCodeOf,
} from '../../shop/loyalty';
import { publicUrl } from '../../shop/mail';
import { accountPage } from '../customers/account-page';
import { type Reply, json } from '../core/reply';
import { type CallReply, PUBLIC, type Route, SIGNED_IN, get, getOrPost } from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';
import type { PointEntryJson } from './answers';
import { SLICE, pageNumberOf, sliceOf } from './calls';
import { entryJson, itemJson } from './json';

const MOST_CARDS = 48;

async function loadHistory(visit: Visit, slice: Slice): Promise<Paged<PointEntryJson>> {
  const { items, total } = await listPointHistory(visit.shop, accountOf(visit).id, slice);
  return { items: items.map((entry) => entryJson(visit.t, entry)), total };
}

async function loadListedItems({ shop, viewer, account }: Visit): Promise<OfferedItem[]> {
  return (await listPointItems(shop, viewer, account?.id)).filter((item) => item.listed);
}

async function showPoints(visit: Visit): Promise<Reply> {
  const { shop, language, query } = visit;
  const accountId = accountOf(visit).id;
  const page = pageNumberOf(visit);
  const size =
    HISTORY_SIZES.find((each) => String(each) === query[HISTORY_FIELDS.size]) ?? HISTORY_SIZES[0];
  const history = await loadHistory(visit, { offset: (page - 1) * size, limit: size });
  if (page > 1 && history.items.length === 0) throw notFound();

  const items = await loadListedItems(visit);
  const invitation = withQuery(PATHS.signUp, { ref: await referralCodeOf(shop, accountId) });
  const props = {
    standing: await loadPointStanding(shop, accountId),
    validMonths: shop.settings['points.valid_months'],
    referral: {
      url: publicUrl(shop, language, invitation),
      points: shop.settings['points.referral'],
    },
    items: items.sort((a, b) => Number(a.isTaken) - Number(b.isTaken)).slice(0, MOST_CARDS),
    history: { ...history, page, size },
  };
  return accountPage(visit, PointsPage, props, {
    title: visit.t('layout.account.points'),
    isPaged: true,
  });
}

async function answerCount(visit: Visit): Promise<CallReply<'GET /api/consumer/point/count'>> {
  return json({ count: (await loadPointStanding(visit.shop, accountOf(visit).id)).balance });
}

async function answerItems(visit: Visit, fields: FormValues): Promise<CallReply<'GET /api/point'>> {
  const { offset, limit } = sliceOf(fields);
  const items = await loadListedItems(visit);
  return json({ items: items.slice(offset, offset + limit).map(itemJson), total: items.length });
}

async function answerItem(visit: Visit): Promise<CallReply<'GET /api/point-item/:id'>> {
  const id = idParam(visit);
  const items = await listPointItems(visit.shop, visit.viewer, visit.account?.id);
  return json(itemJson(found(items.find((item) => item.id === id))));
}

export const pointRoutes: Route[] = [
  get(LOYALTY_PATHS.points, SIGNED_IN, showPoints),
  get('/api/consumer/point/count', SIGNED_IN, answerCount),
  get('/api/consumer/point/history', { ...SIGNED_IN, input: SLICE }, async (visit) =>
    json(await loadHistory(visit, sliceOf(visit.query))),
  ),
  ...getOrPost('/api/point', { ...PUBLIC, input: SLICE }, answerItems),
  get('/api/point-item/:id', PUBLIC, answerItem),
];
