import { COMPANY } from '../../common/delivery';
import {
  type Feed,
  glanceAtFeed,
  glsFeeds,
  packetaFeeds,
  postFeeds,
} from '../../providers/branch-feeds';
import { type Carrier, CarrierRefusal } from '../../providers/carriers';
import { ServiceFailure } from '../../providers/http';
import { searchOutsideBranches } from '../../providers/pack-service';
import { lacksPacketaSender, openCarrier, senderOf, trackerOf } from '../dispatch';
import type { Settings } from '../settings';
import type { Shop } from '../shop';
import { type Check, type Result, fault, ok } from './check';

/** Well-formed, and no parcel's. */
const NO_PARCEL = 'RR000000005SK';

async function verifyCarrier({ clock }: Shop, carrier: Carrier): Promise<Result> {
  try {
    await carrier.verify?.(clock.now());
    return ok('keys');
  } catch (error) {
    if (!(error instanceof CarrierRefusal)) throw error;
    if (error.fault === 'an unknown sender') return fault('packetaSender');
    return fault(`${carrier.name}Refused`, { cause: error.message });
  }
}

async function checkPacketa(shop: Shop): Promise<Result[]> {
  const carrier = openCarrier(shop, 'packeta');
  if (lacksPacketaSender(shop.settings)) return [fault('packetaSender')];
  return carrier ? [await verifyCarrier(shop, carrier)] : [];
}

async function checkGls(shop: Shop): Promise<Result[]> {
  const { settings } = shop;
  const carrier = openCarrier(shop, 'gls');
  if (!carrier) {
    const keys = [
      'carriers.gls_username',
      'carriers.gls_password',
      'carriers.gls_client_number',
    ] as const;
    return keys.some((key) => settings[key]) ? [fault('incomplete')] : [];
  }
  return [await verifyCarrier(shop, carrier)];
}

function checkGlsSender(shop: Shop): Result[] {
  const { street, town, zip } = senderOf(shop.settings);
  return openCarrier(shop, 'gls') && !(street && town && zip) ? [fault('glsSender')] : [];
}

async function checkPost(shop: Shop): Promise<Result[]> {
  const tracker = trackerOf(shop, { company: COMPANY.post });
  await tracker?.track(NO_PARCEL);
  return tracker ? [ok('answers')] : [];
}

async function checkPickupService({ env }: Shop): Promise<Result[]> {
  if (!env.packServiceUrl) return [];
  await searchOutsideBranches(env.packServiceUrl, { limit: 1 });
  return [ok('answers')];
}

function feedCheck(
  carrier: 'packeta' | 'gls' | 'post',
  feedsOf: (settings: Settings) => Feed[],
): Check {
  return {
    subject: `${carrier}Points`,
    path: '/admin/settings/branches',
    async run({ settings }) {
      if (!settings[`branches.${carrier}_refresh`]) return [];
      try {
        await Promise.all(feedsOf(settings).map(glanceAtFeed));
        return [ok('answers')];
      } catch (error) {
        if (!(error instanceof ServiceFailure)) throw error;
        return [fault(carrier === 'packeta' ? 'packetaFeed' : 'feed', { cause: error.message })];
      }
    },
  };
}

const CARRIERS = '/admin/settings/carriers';

export const CARRIER_CHECKS: Check[] = [
  { subject: 'packeta', path: CARRIERS, run: checkPacketa },
  { subject: 'gls', path: CARRIERS, run: checkGls },
  { subject: 'gls', path: '/admin/settings/company', run: checkGlsSender },
  { subject: 'post', path: CARRIERS, run: checkPost },
  { subject: 'pickupService', run: checkPickupService },
  feedCheck('packeta', (settings) =>
    packetaFeeds(settings['branches.packeta_url'], settings['branches.packeta_key']),
  ),
  feedCheck('gls', (settings) => glsFeeds(settings['branches.gls_url'])),
  feedCheck('post', (settings) => postFeeds(settings['branches.post_url'])),
];
