import { z } from 'zod';
import type { ParcelState } from '../../common/parcels';
import { ServiceFailure, parseJsonAnswer, requestService } from '../http';
import type { Tracker } from './carrier';

const SERVICE = 'Slovenská pošta';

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

export function postTracker(url: string): Tracker {
  return {
    async track(trackingNumber) {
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
    },
  };
}
