import { type Day, type Instant, fromWallClock } from '../../common/dates';

const TIME = /[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?(?:\.\d+)? ?([ap]m)?$/i;
const ZONED = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]* ?(Z|UTC|[+-]\d\d:?\d\d)$/;

/** A day with or without its time, which is the shop's own unless it names a zone. */
export function parseMoment(text: string, parseDay: (text: string) => Day): Instant {
  const zoned = ZONED.test(text) ? Date.parse(text) : NaN;
  if (!Number.isNaN(zoned)) return zoned;
  const [, hours = '0', minutes = '00', seconds = '00', half] = TIME.exec(text) ?? [];
  const afternoon = half?.toLowerCase() === 'pm' ? 12 : 0;
  const hour = half ? (Number(hours) % 12) + afternoon : Number(hours);
  return fromWallClock(`${parseDay(text)}T${String(hour).padStart(2, '0')}:${minutes}:${seconds}`);
}
