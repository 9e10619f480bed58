import { z } from 'zod';
import { JobsPage } from '../../../../views/admin/operations/JobsPage';
import { TodayPage } from '../../../../views/admin/operations/TodayPage';
import { id, listOf } from '../../../common/fields';
import { jobTitle } from '../../../common/job-titles';
import { isTaskFor } from '../../../common/office-access';
import type { Task } from '../../../common/tasks';
import { discardJob, pageTroubledJobs, retryJob } from '../../../platform/jobs';
import { listSetupSteps, listTasks } from '../../../shop/operations';
import { reportSales } from '../../../shop/reports';
import { loggedIds } from '../../../shop/staff';
import { findUntrustedForwarder } from '../../core/forwarders';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, isAdmin, listQueryOf, may } from '../core';

function forwarderTasks(visit: Visit): Task[] {
  const address = findUntrustedForwarder(visit);
  if (!address) return [];
  const phrase = { key: 'admin-operations.task.forwarder', values: { address } };
  return [{ phrase, deadline: null, path: '/admin/settings', right: 'admin' }];
}

async function showToday(visit: Visit): Promise<Reply> {
  const { shop, t } = visit;
  const tasks = [...forwarderTasks(visit), ...(await listTasks(shop))];
  const props = {
    now: shop.clock.now(),
    tasks: tasks.filter((task) => isTaskFor(accountOf(visit).rights, task)),
    setup: isAdmin(visit) ? await listSetupSteps(shop) : [],
    sales: may(visit, 'reports:read') ? await reportSales(shop) : undefined,
  };
  return adminPage(visit, TodayPage, props, t('admin.nav.today'));
}

async function showJobs(visit: Visit): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await pageTroubledJobs(visit.shop, query, (name) => visit.t(jobTitle(name)));
  return adminPage(visit, JobsPage, { query, list }, visit.t('admin.nav.jobs'));
}

export const adminOperationsRoutes: Route[] = [
  get('/admin', ADMIN, showToday),
  get('/admin/jobs', ADMIN, showJobs),
  ...adminForm({
    path: '/admin/jobs/retry',
    schema: z.object({
      ids: listOf(id()).refine((ids) => ids.length > 0, 'admin.list.noneChosen'),
    }),
    async act({ shop }, { ids }) {
      for (const jobId of ids) await retryJob(shop, jobId);
    },
    log: (_result, { ids }) => ({
      action: 'admin-operations.log.retry',
      detail: loggedIds(...ids),
      path: '/admin/jobs',
    }),
  }),
  ...Object.entries({ retry: retryJob, discard: discardJob }).flatMap(([name, change]) =>
    adminForm({
      path: `/admin/jobs/:id/${name}`,
      schema: z.object({}),
      act: (visit) => change(visit.shop, idParam(visit)),
      log: (_result, _input, visit) => ({
        action: `admin-operations.log.${name}`,
        subject: loggedIds(idParam(visit)),
        path: '/admin/jobs',
      }),
    }),
  ),
];
