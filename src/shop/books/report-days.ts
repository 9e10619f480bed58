import { formatDate } from '../../common/dates';
import { withQuery } from '../../common/paths';
import { findWrongDays } from '../reports';
import type { Shop } from '../shop';
import { type Disagreement, findingsOn } from './findings';

/** The sums that reports keep of each day, against that day's orders. */
export async function* checkReportDays(shop: Shop): AsyncGenerator<Disagreement> {
  for await (const day of findWrongDays(shop)) {
    const path = withQuery('/admin/reports', { from: day, to: day });
    const findings = findingsOn({ name: formatDate(day), path });
    findings.require('reportDay', false);
    yield* findings.list;
  }
}
