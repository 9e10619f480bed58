import { type ReactElement, createElement } from 'react';
import { z } from 'zod';
import { BranchLists } from '../../../../views/admin/settings/Extras';
import { conflict, found } from '../../../common/refusal';
import { hastenJob, listTroubledJobs } from '../../../platform/jobs';
import { type KnownPointList, POINT_LISTS } from '../../../providers/carriers';
import { type Settings, isSetUp } from '../../../shop/settings';
import { lastBranchRefresh, outdateBranches } from '../../../shop/shipping';
import { redirect } from '../../core/reply';
import type { Route } from '../../core/route';
import type { Visit } from '../../core/visit';
import { adminForm } from '../core';

const PATH = '/admin/settings/branches';
const NAMES = POINT_LISTS.map((list) => list.name);

function isReady(settings: Settings, list: KnownPointList): boolean {
  return Boolean(settings[list.switchedBy]) && isSetUp(settings, list);
}

export async function branchLists({ shop }: Visit): Promise<ReactElement> {
  const troubled = await listTroubledJobs(shop);
  const lists = POINT_LISTS.map(async (list) => ({
    carrier: list.name,
    isReady: isReady(shop.settings, list),
    refreshedAt: await lastBranchRefresh(shop, list.company),
    failure: troubled.find((job) => job.name === `branches.${list.name}`)?.last_error,
  }));
  return createElement(BranchLists, { lists: await Promise.all(lists) });
}

export const branchListRoutes: Route[] = adminForm({
  path: `${PATH}/refresh`,
  schema: z.object({ carrier: z.enum(NAMES, 'fields.choice') }),
  async act({ shop }, { carrier }) {
    const list = found(POINT_LISTS.find(({ name }) => name === carrier));
    if (!isReady(shop.settings, list)) throw conflict('refresh_off', 'admin-settings.lists.off');
    await outdateBranches(shop, list.company);
    await hastenJob(shop, `branches.${carrier}`);
  },
  log: (_result, { carrier }, visit) => ({
    action: 'admin-settings.log.refreshed',
    subject: visit.t(`admin-settings.label.topic.${carrier}`),
    path: PATH,
  }),
  done: (visit) => redirect(visit.href(PATH), { phrase: 'admin-settings.lists.waiting' }),
});
