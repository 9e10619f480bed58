import { DAY, MINUTE } from '../../common/dates';
import { jobTitle } from '../../common/job-titles';
import type { Letter, LetterBlock } from '../../common/letters';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { explainFault, isKnownFault } from '../../common/service-faults';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import { type FailingJobs, WATCH_JOB, defineJob, listFailingJobs } from '../../platform/jobs';
import { translator } from '../../platform/translations';
import { letterToOwner, trySending } from '../mail';
import type { Shop } from '../shop';

const ONCE_A_DAY: Allowance = { name: 'failure alert', times: 1, per: DAY };

function composeAlert(shop: Shop, causes: FailingJobs[]): Letter {
  const t = translator(DEFAULT_LANGUAGE);
  return letterToOwner(shop, {
    subject: t('admin-books.alert.subject'),
    blocks: [
      { kind: 'paragraph', text: t('admin-books.alert.intro') },
      ...causes.flatMap(({ name, total, error }): LetterBlock[] => [
        {
          kind: 'subheading',
          text: t('admin-books.alert.cause', { name: t(jobTitle(name)), total }),
        },
        {
          kind: 'note',
          text: isKnownFault(error)
            ? explainFault(t, error)
            : `${t('admin.forOperator')} (${name}): ${error}`,
        },
      ]),
    ],
    button: { text: t('admin-books.alert.open'), path: '/admin/jobs' },
  });
}

/**
 * Sends at once instead of queueing, since the queue may be what is stuck. An alert that cannot be
 * sent is composed anew on the next run, so none arrives about a trouble that has passed.
 */
async function alertFailures(shop: Shop): Promise<void> {
  const untold: FailingJobs[] = [];
  for (const cause of await listFailingJobs(shop)) {
    if (await spendAllowance(shop, ONCE_A_DAY, cause.name)) untold.push(cause);
  }
  if (untold.length === 0) return;
  const outcome = await trySending(shop, composeAlert(shop, untold));
  if (outcome.kind !== 'failed') return;
  const jobs = untold.map((cause) => cause.name);
  shop.log.error(
    { jobs, reason: outcome.reason },
    'jobs keep failing, and the owner cannot be mailed',
  );
  for (const name of jobs) await returnAllowance(shop, ONCE_A_DAY, name);
}

export const jobsWatchJob = defineJob(WATCH_JOB, alertFailures, { every: MINUTE });
