import type { z } from 'zod';

/** What the route table does not know about a call. */
export interface CallDescription {
  summary: string;
  /** The JSON of a success, or the media type of an answer that is no JSON. */
  answer: z.ZodType | string;
  /** The statuses of a success, if they are not just 200. */
  statuses?: Record<number, string>;
  /** Fields that the call reads beside its route's `input`, or whose rule depends on another. */
  fields?: Record<string, z.ZodType>;
  /** Request headers that it reads, with their meaning. */
  headers?: Record<string, string>;
}

/** By method and path as in the route table. `GET|POST /path` describes both. */
export type CallDescriptions = Record<string, CallDescription>;
