import type { z } from 'zod';
import type { FormValues } from '../../common/forms';
import type { Refusal } from '../../common/refusal';
import type { SectionRight } from '../../common/rights';
import type { Role } from '../../common/roles';
import type { Answers } from '../api/descriptions';
import type { Reply } from './reply';
import type { Visit } from './visit';

/** Anyone, anyone signed in, staff with the right that the path names, an API token, or these roles. */
export type Access = 'public' | 'account' | 'office' | 'token' | readonly Role[];

/** Requests per network address. For a limit per phone number or account, see `allowances`. */
export interface RateLimit {
  times: number;
  seconds: number;
}

export interface UploadRule {
  /** The most files of each field. */
  fields: Record<string, number>;
  maxBytes: number;
  /** The translation key that explains a file past the limit. */
  tooLarge: string;
  /** Does the files' slow work first. Without it a form that brings files runs `in-steps`. */
  prepare?(visit: Visit): Promise<void>;
}

/** A function where the rules depend on the visitor, such as on their country. */
export type InputSchema<Input = unknown> = z.ZodType<Input> | ((visit: Visit) => z.ZodType<Input>);

export interface RouteOptions {
  access: Access;
  /** A token needs one of them. */
  scopes?: SectionRight[];
  /** What a call parses from its query or body, for the OpenAPI document. `form` sets it. */
  input?: InputSchema;
  /** The answer is the same for every guest, so the page cache may keep it. It sees no session. */
  cache?: boolean;
  /** Keeps a guest who has a session from the cache, because the page depends on their cart. */
  readsCart?: boolean;
  /** Only the page's frame depends on the account, so customers at retail prices share it too. */
  ignoresAccount?: boolean;
  /**
   * A browser may fetch the page before it is asked for, so its handler must change nothing, and its
   * styles must hide its amounts under `data-unconfirmed`. Not for a cached page.
   */
  ahead?: boolean;
  limit?: RateLimit;
  upload?: UploadRule;
  /** The largest body in bytes, if it must be more than 100 kB. */
  maxBodyBytes?: number;
  /** An outside service calls it: there is no cross-site check, and `visit.rawBody` is kept. */
  isCallback?: boolean;
  /** It needs no session or account, like a picture; none is loaded. */
  isAnonymous?: boolean;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A page may answer anything, and a call only what its feature's `answers.ts` describes. */
export type Answer<Name> = Name extends keyof Answers ? Answers[Name] : unknown;

export type CallReply<Name extends keyof Answers> = Reply<Answers[Name]>;

/** Answering nothing lets a later route try the address. */
export type Handler<Json = unknown> = (
  visit: Visit,
) => Promise<Reply<Json> | undefined> | Reply<Json> | undefined;

export interface Route extends RouteOptions {
  method: Method;
  /** Without the language prefix. Under `/api`, refusals are JSON; elsewhere they are pages. */
  path: string;
  handle: Handler;
  /** Set by `form`: a repeat with the same key has no effect. */
  actsOnce?: boolean;
  /** Its `explain` shows the form with what was typed. */
  showsAgain?: boolean;
  /** Shows a form's faults, also those found before the handler runs, such as a large file. */
  explain?(visit: Visit, refusal: Refusal): Promise<Reply>;
}

function routeMaker<Verb extends Method>(
  method: Verb,
): <Path extends string>(
  path: Path,
  options: RouteOptions,
  handle: NoInfer<Handler<Answer<`${Verb} ${Path}`>>>,
) => Route {
  return (path, options, handle) => ({ ...options, method, path, handle });
}

export const get = routeMaker('GET');
export const post = routeMaker('POST');
export const put = routeMaker('PUT');
export const del = routeMaker('DELETE');

/** A call that reads its fields from the query of a GET or the body of a POST. */
export function getOrPost<Path extends string>(
  path: Path,
  options: RouteOptions,
  answer: (visit: Visit, fields: FormValues) => Promise<Reply<NoInfer<Answer<`GET ${Path}`>>>>,
): Route[] {
  return [
    get<string>(path, options, (visit) => answer(visit, visit.query)),
    post<string>(path, { ...options, cache: false }, (visit) => answer(visit, visit.body)),
  ];
}

export const PUBLIC: RouteOptions = { access: 'public' };
export const CACHED: RouteOptions = { access: 'public', cache: true };
export const SIGNED_IN: RouteOptions = { access: 'account' };
