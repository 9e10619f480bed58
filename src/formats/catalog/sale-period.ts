import { type Instant, fromWallClock, isDay } from '../../common/dates';
import { badText } from '../faults';

export interface SalePeriod {
  from: Instant;
  to: Instant;
}

const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/;

/** Without a zone, it is the shop's own time. */
function parseMoment(text: string, usualTime: string): Instant {
  const [, day = '', time = usualTime, zone] = MOMENT.exec(text) ?? [];
  const instant = Date.parse(`${day}T${time}${zone ?? 'Z'}`);
  if (!isDay(day) || Number.isNaN(instant)) throw badText('date', text);
  return zone ? instant : fromWallClock(`${day}T${time}`);
}

/** Google's two ISO 8601 moments around a slash. A day without a time counts whole. */
export function parseSalePeriod(text: string): SalePeriod {
  const [from = '', ...rest] = text.split('/');
  if (rest.length !== 1) throw badText('period', text);
  return {
    from: parseMoment(from.trim(), '00:00'),
    to: parseMoment(rest.join().trim(), '23:59:59.999'),
  };
}
