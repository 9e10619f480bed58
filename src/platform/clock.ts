import type { Instant } from '../common/dates';

export interface Clock {
  now(): Instant;
}

export const systemClock: Clock = { now: () => Date.now() };
