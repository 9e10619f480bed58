import { z } from 'zod';
import { COMPANY } from '../../common/delivery';
import type { ParcelState } from '../../common/parcels';
import { setting, switchSetting, urlSetting } from '../../common/settings';
import { ServiceFailure, parseJsonAnswer, requestService } from '../http';
import type { CarrierDescriptor, ParcelNews, Tracker } from './carrier';

const SERVICE = 'Slovenská pošta';

/** Well-formed, and no parcel's. */
const NO_PARCEL = 'RR000000005SK';

const STATES = new Map<string, ParcelState>([
  ['notified', 'ready'],
  ['delivered', 'delivered'],
  ['returning', 'returning'],
  ['returned', 'returned'],
]);

const event = z.object({
  stateCode: z.string(),
  detailDescription: z.string().nullish(),
  localDate: z.string(),
});
const tracked = z.object({
  results: z.array(z.object({ number: z.string(), events: z.array(event).nullish() })),
});

async function track(url: string, trackingNumber: string): Promise<ParcelNews | undefined> {
  const number = trackingNumber.replace(/\s/g, '').toUpperCase();
  const query = new URLSearchParams({ q: number, l: 'sk', p: '1' });
  const answer = await requestService(SERVICE, `${url}?${query.toString()}`);
  const { data } = tracked.safeParse(parseJsonAnswer(SERVICE, answer));
  if (!data) throw new ServiceFailure(SERVICE, `HTTP ${answer.status} without a result`);
  const events = data.results.find((result) => result.number === number)?.events ?? [];
  const last = events.sort((one, other) => one.localDate.localeCompare(other.localDate)).at(-1);
  if (!last) return undefined;
  const state = STATES.get(last.stateCode) ?? 'transit';
  const text = last.detailDescription ?? '';
  if (!events.some((each) => each.stateCode === 'returning')) return { state, text };
  return { state: ['delivered', 'returned'].includes(state) ? 'returned' : 'returning', text };
}

function postTracker(url: string): Tracker {
  return {
    track: (trackingNumber) => track(url, trackingNumber),
    verify: async () => void (await track(url, NO_PARCEL)),
  };
}

const POSTAGE_WAYS = ['cash', 'card', 'transfer', 'invoice', 'credit'] as const;

const SETTINGS = {
  'carriers.post_postage': setting(z.enum(POSTAGE_WAYS, 'fields.choice'), 'cash'),
  'carriers.post_tracking': switchSetting(false),
  'carriers.post_url': urlSetting('https://api.posta.sk/tracking'),
  'branches.post_refresh': switchSetting(false),
  'branches.post_url': urlSetting('https://www.posta.sk/public/forms/zoznam_post.xml'),
};

export const CZECH_POST_TRACKING =
  'https://www.postaonline.cz/trackandtrace/-/zasilka/cislo?parcelNumbers=';

const TRACKING = {
  sk: 'https://www.posta.sk/sledovanie-zasielok#parcel=',
  cz: CZECH_POST_TRACKING,
};

export const post: CarrierDescriptor<typeof SETTINGS> = {
  name: 'post',
  companies: {
    [COMPANY.post]: TRACKING,
    [COMPANY.expressCourier]: TRACKING,
    [COMPANY.postOffice]: TRACKING,
  },
  settings: SETTINGS,
  needs: [],
  openTracker: (settings) =>
    settings['carriers.post_tracking'] ? postTracker(settings['carriers.post_url']) : undefined,
  pointLists: [
    {
      name: 'post',
      company: COMPANY.postOffice,
      idPrefix: 'posta:',
      switchedBy: 'branches.post_refresh',
      needs: [],
      feeds: (settings) => [{ name: `${SERVICE} feed`, url: settings['branches.post_url'] }],
    },
  ],
};
