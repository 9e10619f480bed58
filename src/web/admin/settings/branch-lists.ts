import { type ReactElement, createElement } from 'react';
import { z } from 'zod';
import { BranchLists } from '../../../../views/admin/settings/Extras';
import { COMPANY } from '../../../common/delivery';
import { conflict } from '../../../common/refusal';
import { hastenJob, listTroubledJobs } from '../../../platform/jobs';
import type { Settings } from '../../../shop/settings';
import { lastBranchRefresh, outdateBranches } from '../../../shop/shipping';
import { redirect } from '../../core/reply';
import type { Route } from '../../core/route';
import type { Visit } from '../../core/visit';
import { adminForm } from '../core';

const PATH = '/admin/settings/branches';
const CARRIERS = ['packeta', 'gls', 'post'] as const;
const COMPANY_OF = { packeta: COMPANY.packeta, gls: COMPANY.glsPoint, post: COMPANY.postOffice };

function isReady(settings: Settings, carrier: (typeof CARRIERS)[number]): boolean {
  return (
    settings[`branches.${carrier}_refresh`] &&
    (carrier !== 'packeta' || settings['branches.packeta_key'] !== '')
  );
}

export async function branchLists({ shop }: Visit): Promise<ReactElement> {
  const troubled = await listTroubledJobs(shop);
  const lists = CARRIERS.map(async (carrier) => ({
    carrier,
    isReady: isReady(shop.settings, carrier),
    refreshedAt: await lastBranchRefresh(shop, COMPANY_OF[carrier]),
    failure: troubled.find((job) => job.name === `branches.${carrier}`)?.last_error,
  }));
  return createElement(BranchLists, { lists: await Promise.all(lists) });
}

export const branchListRoutes: Route[] = adminForm({
  path: `${PATH}/refresh`,
  schema: z.object({ carrier: z.enum(CARRIERS, 'fields.choice') }),
  async act({ shop }, { carrier }) {
    if (!isReady(shop.settings, carrier)) throw conflict('refresh_off', 'admin-settings.lists.off');
    await outdateBranches(shop, COMPANY_OF[carrier]);
    await hastenJob(shop, `branches.${carrier}`);
  },
  log: (_result, { carrier }) => ({
    action: 'admin-settings.log.refreshed',
    subject: carrier,
    path: PATH,
  }),
  done: (visit) => redirect(visit.href(PATH), { phrase: 'admin-settings.lists.waiting' }),
});
