/** Milliseconds since 1970, as the database stores every moment. */
export type Instant = number;

/** A calendar day in the shop's time zone, as `YYYY-MM-DD`. */
export type Day = string;

const TIME_ZONE = 'Europe/Bratislava';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

let offsetFormat: Intl.DateTimeFormat | undefined;
let lastOffset = { hour: NaN, offset: 0 };

/** The offset changes only on the hour, so the last answer usually still holds. */
function offsetAt(instant: Instant): number {
  const hour = Math.floor(instant / HOUR);
  if (hour !== lastOffset.hour) {
    offsetFormat ??= new Intl.DateTimeFormat('en', {
      timeZone: TIME_ZONE,
      timeZoneName: 'shortOffset',
    });
    const hours = /GMT\+(\d+)/.exec(offsetFormat.format(instant))?.[1] ?? 0;
    lastOffset = { hour, offset: Number(hours) * HOUR };
  }
  return lastOffset.offset;
}

/** The wall clock as `YYYY-MM-DDTHH:mm`, the form of a `datetime-local` input. */
export function toWallClock(instant: Instant): string {
  return new Date(instant + offsetAt(instant)).toISOString().slice(0, 16);
}

export function fromWallClock(wallClock: string): Instant {
  const asUtc = Date.parse(`${wallClock}Z`);
  return asUtc - offsetAt(asUtc - offsetAt(asUtc));
}

export function dayOf(instant: Instant): Day {
  return toWallClock(instant).slice(0, 10);
}

export function hourOf(instant: Instant): number {
  return Number(toWallClock(instant).slice(11, 13));
}

export function startOfDay(day: Day): Instant {
  return fromWallClock(`${day}T00:00`);
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** 0 is Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

export function isDay(text: string): boolean {
  const isReadable = /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
  return isReadable && addDays(text, 0) === text;
}

/** `DD.MM.YYYY` */
export function formatDate(date: Day | Instant): string {
  const day = typeof date === 'number' ? dayOf(date) : date;
  return day.split('-').reverse().join('.');
}

/** `DD.MM.YYYY HH:mm` */
export function formatDateTime(instant: Instant): string {
  return `${formatDate(instant)} ${toWallClock(instant).slice(11)}`;
}

export function toIsoTime(instant: Instant): string {
  return new Date(instant).toISOString();
}

export function toIsoTimeOrNull(instant: Instant | null): string | null {
  return instant === null ? null : toIsoTime(instant);
}
