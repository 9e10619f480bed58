import { z } from 'zod';
import { id, integer, optional, parseFields, parseId } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import type { Slice } from '../../common/lists';
import { HISTORY_FIELDS } from '../../common/loyalty';
import { forbidden } from '../../common/refusal';
import { isDeliberate } from '../core/guards';
import {
  type Answer,
  type Handler,
  type InputSchema,
  type Route,
  SIGNED_IN,
  get,
  post,
} from '../core/route';
import type { Visit } from '../core/visit';

const LONGEST_PAGE = 200;

export const SLICE = z.object({
  _offset: optional(id()),
  _limit: optional(integer(1, LONGEST_PAGE)),
});

export function sliceOf(fields: FormValues): Slice {
  const { _offset: offset = 0, _limit: limit = LONGEST_PAGE } = parseFields(SLICE, fields);
  return { offset, limit };
}

/** The first, unless the address names another. */
export function pageNumberOf({ query }: Visit): number {
  const page = query[HISTORY_FIELDS.page];
  return (typeof page === 'string' && parseId(page)) || 1;
}

/** A change that a GET may make too, but only from a page of this shop. */
export function deliberateCall<Path extends string>(
  path: Path,
  act: Handler<NoInfer<Answer<`POST ${Path}`>>>,
  input?: InputSchema,
): Route[] {
  const handle: Handler = (visit) => {
    if (!isDeliberate(visit.request)) throw forbidden('errors.crossSite');
    return act(visit);
  };
  const options = { ...SIGNED_IN, input };
  return [get<string>(path, options, handle), post<string>(path, options, handle)];
}
