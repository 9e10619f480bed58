import { z } from 'zod';
import { FeedEditor } from '../../../../views/admin/supplier-feeds/FeedEditor';
import { FeedList } from '../../../../views/admin/supplier-feeds/FeedList';
import { RunPage } from '../../../../views/admin/supplier-feeds/RunPage';
import { RunsPage } from '../../../../views/admin/supplier-feeds/RunsPage';
import { type FormState, blankForm } from '../../../common/forms';
import { isPresent } from '../../../common/lists';
import { found } from '../../../common/refusal';
import { SUPPLIER_FEEDS } from '../../../common/supplier-feeds';
import { requireImportRights } from '../../../shop/imports';
import { findChange } from '../../../shop/journal';
import {
  type FeedRun,
  type SupplierFeed,
  askForRun,
  decideRun,
  deleteSupplierFeed,
  findHeldRun,
  findRun,
  findSupplierFeed,
  pageRuns,
  pageSupplierFeeds,
  saveSupplierFeed,
} from '../../../shop/supplier-feeds';
import { type Reply, redirect, withHeaders } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, deleteRoutes, editedId, listQueryOf } from '../core';
import { FEED_FORM, draftOf, valuesOf } from './feed-form';

const TEXTS = 'admin-supplier-feeds';
const FEED = `${SUPPLIER_FEEDS}/:id`;
const REFRESH_SECONDS = 2;
const USUAL_HOURS = 6;

const editorOf = (id: number): string => `${SUPPLIER_FEEDS}/${id}`;
const runsOf = (id: number): string => `${editorOf(id)}/runs`;

async function feedOf(visit: Visit): Promise<SupplierFeed> {
  return found(await findSupplierFeed(visit.shop, idParam(visit)));
}

/** A feed changes what a catalogue file does. */
function requireRights(visit: Visit): void {
  requireImportRights(accountOf(visit).rights, 'catalog');
}

function refreshing(visit: Visit, page: Reply, path: string): Reply {
  return withHeaders(page, { Refresh: `${REFRESH_SECONDS}; url=${visit.href(path)}` });
}

async function showEditor(visit: Visit, refused?: FormState): Promise<Reply> {
  if (editedId(visit) === undefined) {
    const title = visit.t(`${TEXTS}.new`);
    const state = refused ?? blankForm({ hours: USUAL_HOURS });
    return adminPage(visit, FeedEditor, { title, state }, title);
  }
  const feed = await feedOf(visit);
  const { id, name: title, outline, failure } = feed;
  const isReading = feed.wanted === 'look' && !feed.rules && !refused;
  const state = refused ?? blankForm(valuesOf(feed));
  const known = {
    outline,
    failure,
    isMapped: Boolean(feed.rules),
    hasPassword: Boolean(feed.password),
  };
  const page = await adminPage(visit, FeedEditor, { id, title, state, isReading, ...known }, title);
  return isReading ? refreshing(visit, page, editorOf(id)) : page;
}

async function listUndoable({ shop }: Visit, runs: FeedRun[]): Promise<number[]> {
  const ids: number[] = [];
  for (const id of runs.map((run) => run.change_id).filter(isPresent)) {
    if ((await findChange(shop, id))?.state === 'done') ids.push(id);
  }
  return ids;
}

async function showRuns(visit: Visit): Promise<Reply> {
  const { id, name, hours, failure, wanted, rules } = await feedOf(visit);
  if (!rules) return redirect(visit.href(editorOf(id)));
  const query = listQueryOf(visit);
  const list = await pageRuns(visit.shop, id, query);
  const props = {
    feed: { id, name, hours, failure },
    query,
    list,
    isBusy: wanted !== null,
    heldId: (await findHeldRun(visit.shop, id))?.id,
    undoable: await listUndoable(visit, list.items),
  };
  const page = await adminPage(visit, RunsPage, props, name);
  return wanted ? refreshing(visit, page, runsOf(id)) : page;
}

async function showRun(visit: Visit): Promise<Reply> {
  const { id, name } = await feedOf(visit);
  const run = found(await findRun(visit.shop, id, idParam(visit, 'run')));
  const [changeId] = await listUndoable(visit, [run]);
  return adminPage(visit, RunPage, { name, run, changeId }, name);
}

export const adminSupplierFeedsRoutes: Route[] = [
  get(SUPPLIER_FEEDS, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageSupplierFeeds(visit.shop, query);
    const props = { texts: TEXTS, path: SUPPLIER_FEEDS, query, list, now: visit.shop.clock.now() };
    return adminPage(visit, FeedList, props, visit.t(`${TEXTS}.title`));
  }),
  get(FEED, ADMIN, (visit) => showEditor(visit)),
  get(`${FEED}/runs`, ADMIN, showRuns),
  get(`${FEED}/runs/:run`, ADMIN, showRun),
  ...adminForm({
    path: FEED,
    schema: FEED_FORM,
    async act(visit, input) {
      requireRights(visit);
      const id = await saveSupplierFeed(visit.shop, draftOf(input, visit.body), editedId(visit));
      return found(await findSupplierFeed(visit.shop, id));
    },
    log: ({ id, name }) => ({ action: `${TEXTS}.log.saved`, subject: name, path: editorOf(id) }),
    done: (visit, { id, rules }) => redirect(visit.href(rules ? runsOf(id) : editorOf(id)), SAVED),
    refused: showEditor,
  }),
  ...adminForm({
    path: `${FEED}/run`,
    schema: z.object({}),
    async act(visit) {
      const feed = await feedOf(visit);
      requireRights(visit);
      await askForRun(visit.shop, feed);
      return feed;
    },
    log: ({ id, name }) => ({ action: `${TEXTS}.log.run`, subject: name, path: runsOf(id) }),
    done: (visit, { id, rules }) => redirect(visit.href(rules ? runsOf(id) : editorOf(id))),
  }),
  ...adminForm({
    path: `${FEED}/runs/:run/decide`,
    schema: z.object({ decision: z.enum(['apply', 'discard']) }),
    async act(visit, { decision }) {
      const feed = await feedOf(visit);
      requireRights(visit);
      await decideRun(visit.shop, feed.id, idParam(visit, 'run'), decision);
      return feed;
    },
    log: ({ id, name }, { decision }) => ({
      action: `${TEXTS}.log.${decision}`,
      subject: name,
      path: runsOf(id),
    }),
    done: (visit, { id }) => redirect(visit.href(runsOf(id))),
  }),
  ...deleteRoutes(SUPPLIER_FEEDS, `${TEXTS}.log.deleted`, async (visit, id) => {
    const { name } = await feedOf(visit);
    requireRights(visit);
    await deleteSupplierFeed(visit.shop, id);
    return name;
  }),
];
