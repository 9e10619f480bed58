/** One pass over everything outside the code that the shop depends on. It changes nothing there. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../common/dates';
import type { Translate } from '../../common/phrases';
import { describeError } from '../../platform/log';
import { ServiceFailure } from '../../providers/http';
import type { Shop } from '../shop';
import { BUCKET_CHECKS } from './buckets';
import { CARRIER_CHECKS } from './carriers';
import { type Check, type Result, type Verdict, fault } from './check';
import { E_INVOICE_CHECK } from './e-invoices';
import { MACHINE_CHECKS } from './machine';
import { MONEY_CHECKS } from './money';
import { ECOMAIL_CHECK } from './newsletter';
import { REACH_CHECKS } from './reach';
import { REVIEWS_CHECK } from './reviews';
import { SUPPLIER_FEED_CHECK } from './supplier-feeds';
import { WEBHOOK_CHECK } from './webhooks';

export type { Verdict };

export interface Finding {
  check: string;
  verdict: Verdict;
  subject: string;
  message: string;
  cure?: string;
  path?: string;
}

const CHECKS = [
  ...REACH_CHECKS,
  ...MONEY_CHECKS,
  E_INVOICE_CHECK,
  ECOMAIL_CHECK,
  REVIEWS_CHECK,
  ...CARRIER_CHECKS,
  SUPPLIER_FEED_CHECK,
  WEBHOOK_CHECK,
  ...BUCKET_CHECKS,
  ...MACHINE_CHECKS,
];

const WORST_FIRST: Verdict[] = ['fault', 'warning', 'untried', 'ok'];

/** Longer than the clients' own time-outs, which tell more, and shorter than a proxy's. */
const PATIENCE = 20 * SECOND;

async function runCheck(
  shop: Shop,
  check: Check,
  patience: number,
  t: Translate,
): Promise<Result[]> {
  const silence = sleep(patience, [fault('silent')], { ref: false });
  try {
    return await Promise.race([check.run(shop, t), silence]);
  } catch (error) {
    const name = error instanceof ServiceFailure ? 'unreachable' : 'failed';
    return [fault(name, { cause: describeError(error) })];
  }
}

function findingOf(t: Translate, check: Check, { verdict, name, values }: Result): Finding {
  const needsCure = verdict === 'fault' || verdict === 'warning';
  return {
    check: check.subject,
    verdict,
    subject: t(`admin-doctor.subject.${check.subject}`),
    message: t(`admin-doctor.found.${name}`, values),
    ...(needsCure && { cure: t(`admin-doctor.cure.${name}`, values), path: check.path }),
  };
}

/** Asks outside services, all at once, so never call it in a transaction. The worst comes first. */
export async function examineShop(
  shop: Shop,
  t: Translate,
  patience = PATIENCE,
): Promise<Finding[]> {
  const findings = CHECKS.map(async (check) =>
    (await runCheck(shop, check, patience, t)).map((result) => findingOf(t, check, result)),
  );
  const rankOf = ({ verdict }: Finding): number => WORST_FIRST.indexOf(verdict);
  return (await Promise.all(findings)).flat().sort((one, other) => rankOf(one) - rankOf(other));
}
