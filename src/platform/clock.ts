import { type Instant, MINUTE } from '../common/dates';

export interface Clock {
  now(): Instant;
}

/** A stored moment that lies further ahead than this was written by a clock that has since gone back. */
export const CLOCK_TOLERANCE = MINUTE;

export const systemClock: Clock = { now: () => Date.now() };
