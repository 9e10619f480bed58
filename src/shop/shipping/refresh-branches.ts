import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR } from '../../common/dates';
import { COUNTRY_CODES } from '../../common/markets';
import { say } from '../../common/phrases';
import type { Branch } from '../../common/pickup';
import { Refusal } from '../../common/refusal';
import { balikobotFormat, readBranches, recogniseBranches } from '../../formats/branches';
import { openBuffer } from '../../formats/source';
import { type Job, defineJob } from '../../platform/jobs';
import { translator } from '../../platform/translations';
import { type Feed, downloadFeed } from '../../providers/branch-feeds';
import { type KnownPointList, POINT_LISTS } from '../../providers/carriers';
import { ServiceFailure } from '../../providers/http';
import type { Settings } from '../settings';
import {
  type KnownBranch,
  lastBranchRefresh,
  listKnownBranches,
  noteBranchRefresh,
  saveBranches,
} from './save-branches';
import type { Shop } from '../shop';

/** Lets an order have the database between two batches. */
const PAUSE_MS = 8;

/** A row that cannot be read is logged and left out, so that it does not hold up all the others. */
async function readFeed({ log }: Shop, company: number, feed: Feed): Promise<Branch[]> {
  try {
    const source = await openBuffer(await downloadFeed(feed));
    const { balikobotCountry: country } = feed;
    const format = country ? balikobotFormat(company, country) : recogniseBranches(source);
    let skipped = 0;
    const findings = { refuse: (): void => void (skipped += 1) };
    const branches =
      format?.company === company ? await readBranches(source, format, findings) : [];
    if (skipped > 0) log.warn({ feed: feed.name, skipped }, 'a feed has unreadable branches');
    if (!branches.some((branch) => branch.active))
      throw new ServiceFailure(feed.name, 'the answer holds no open branches');
    return branches;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    log.warn(
      { feed: feed.name, cause: say(translator('en'), error.phrase) },
      'a feed is unreadable',
    );
    throw new ServiceFailure(feed.name, 'an unreadable answer');
  }
}

function refuseShrunken(settings: Settings, known: KnownBranch[], branches: Branch[]): void {
  for (const country of COUNTRY_CODES) {
    const isOpenThere = (branch: Branch | KnownBranch): boolean =>
      branch.active && branch.country === country;
    const before = known.filter(isOpenThere).length;
    const after = branches.filter(isOpenThere).length;
    if (after * 100 < before * settings['branches.least_kept_percent']) {
      throw new Error(
        `The open branches in ${country} would fall from ${before} to ${after}. If that is right, lower branches.least_kept_percent.`,
      );
    }
  }
}

/** Nothing is written until every feed of the carrier has been read and found plausible. */
async function refreshBranches(shop: Shop, company: number, feeds: Feed[]): Promise<void> {
  const last = await lastBranchRefresh(shop, company);
  if (last !== undefined && shop.clock.now() - last < DAY) return;
  const listed = new Map<string, Branch>();
  for (const feed of feeds) {
    for (const branch of await readFeed(shop, company, feed)) listed.set(branch.code, branch);
  }
  const branches = [...listed.values()];
  const known = await listKnownBranches(shop, company);
  refuseShrunken(shop.settings, known, branches);
  const gone = known
    .filter(({ active, code }) => active && !listed.has(code))
    .map(({ code }) => code);
  for await (const batch of saveBranches(shop, { company, branches, gone })) {
    await sleep(batch.created + batch.updated > 0 ? PAUSE_MS : 0);
  }
  await noteBranchRefresh(shop, company);
}

/** It looks every hour, so that a refresh that was just switched on does not wait a day. */
function refreshJob(list: KnownPointList): Job<`branches.${string}`, Shop> {
  async function refresh(shop: Shop): Promise<void> {
    const { settings } = shop;
    if (settings[list.switchedBy]) await refreshBranches(shop, list.company, list.feeds(settings));
  }
  return defineJob(`branches.${list.name}`, refresh, { every: HOUR, slow: true });
}

export const branchJobs = POINT_LISTS.map(refreshJob);
