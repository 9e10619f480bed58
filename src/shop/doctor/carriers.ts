import { glanceAtFeed } from '../../providers/branch-feeds';
import {
  CARRIERS,
  CarrierRefusal,
  type KnownCarrier,
  type KnownPointList,
  POINT_LISTS,
} from '../../providers/carriers';
import { ServiceFailure } from '../../providers/http';
import { searchOutsideBranches } from '../../providers/pack-service';
import { lacksSender, openCarrier, senderOf } from '../dispatch';
import { isSetUp } from '../settings';
import { awaitedCarrier, enabledCompanies } from '../shipping';
import type { Shop } from '../shop';
import { type Check, type Result, checkUnused, fault, ok, warning } from './check';

function checkUnconnected({ settings }: Shop, carrier: KnownCarrier): Result[] {
  const faults = checkUnused(settings, carrier);
  const hides = enabledCompanies(settings, carrier).some((id) => awaitedCarrier(settings, id));
  return faults.length === 0 && hides ? [warning('deliveryHidden')] : faults;
}

async function checkCarrier(shop: Shop, descriptor: KnownCarrier): Promise<Result[]> {
  const { settings, clock } = shop;
  const { name } = descriptor;
  if (!isSetUp(settings, descriptor)) return checkUnconnected(shop, descriptor);
  if (lacksSender(settings, name)) return [fault(`${name}Sender`)];
  const client = openCarrier(shop, name) ?? descriptor.openTracker?.(settings);
  if (!client) return [];
  try {
    await client.verify?.(clock.now(), enabledCompanies(settings, descriptor));
    return [ok(descriptor.needs.length > 0 ? 'keys' : 'answers')];
  } catch (error) {
    if (!(error instanceof CarrierRefusal)) throw error;
    if (error.fault === 'an unknown sender') return [fault(`${name}Sender`)];
    return [fault(`${name}Refused`, { cause: error.message })];
  }
}

function checkCollection({ settings }: Shop, carrier: KnownCarrier): Result[] {
  const { street, town, zip } = senderOf(settings);
  const isCollecting = carrier.collects && isSetUp(settings, carrier);
  return isCollecting && !(street && town && zip) ? [fault('senderAddress')] : [];
}

async function checkPickupService({ env }: Shop): Promise<Result[]> {
  if (!env.packServiceUrl) return [];
  await searchOutsideBranches(env.packServiceUrl, { limit: 1 });
  return [ok('answers')];
}

async function checkFeeds({ settings }: Shop, list: KnownPointList): Promise<Result[]> {
  if (!settings[list.switchedBy]) return [];
  try {
    await Promise.all(list.feeds(settings).map(glanceAtFeed));
    return [ok('answers')];
  } catch (error) {
    if (!(error instanceof ServiceFailure)) throw error;
    return [fault(list.fault ?? 'feed', { cause: error.message })];
  }
}

export const CARRIER_CHECKS: Check[] = [
  ...CARRIERS.flatMap((carrier): Check[] => [
    {
      subject: carrier.name,
      path: '/admin/settings/carriers',
      run: (shop) => checkCarrier(shop, carrier),
    },
    {
      subject: carrier.name,
      path: '/admin/settings/company',
      run: (shop) => checkCollection(shop, carrier),
    },
  ]),
  { subject: 'pickupService', run: checkPickupService },
  ...POINT_LISTS.map((list): Check => ({
    subject: `${list.name}Points`,
    path: '/admin/settings/branches',
    run: (shop) => checkFeeds(shop, list),
  })),
];
