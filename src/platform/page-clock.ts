/** Tells how long a page that is made for the cache stays right, by what it asks of the time. */
import { HOUR, type Instant, MINUTE } from '../common/dates';
import type { Clock } from './clock';

function startOf(period: number, instant: Instant): Instant {
  return Math.floor(instant / period) * period;
}

export class PageClock implements Clock {
  readonly madeAt: Instant;
  /** No page outlives its hour, at whose end a day may begin and best sellers are ranked anew. */
  expiresAt: Instant;

  constructor(private readonly source: Clock) {
    this.madeAt = source.now();
    this.expiresAt = startOf(HOUR, this.madeAt) + HOUR;
  }

  /** Nothing says what the time is wanted for, so the page lasts only until its minute ends. */
  now(): Instant {
    this.expireBy(startOf(MINUTE, this.madeAt) + MINUTE);
    return this.source.now();
  }

  expireBy(moment: Instant): void {
    this.expiresAt = Math.min(this.expiresAt, moment);
  }
}

/** A cached page that is told no is kept until that moment. */
export function hasCome(clock: Clock, moment: Instant): boolean {
  if (!(clock instanceof PageClock)) return moment <= clock.now();
  if (moment <= clock.madeAt) return true;
  clock.expireBy(moment);
  return false;
}

/** When the present hour began. Asking does not shorten a cached page's life. */
export function thisHour(clock: Clock): Instant {
  return startOf(HOUR, clock instanceof PageClock ? clock.madeAt : clock.now());
}
