import { z } from 'zod';
import { integer, optional, parseFields } from '../../common/fields';
import type { Slice } from '../../common/lists';
import type { Visit } from '../core/visit';

export const PAGE_SIZE = 10;

export const PAGING = z.object({
  page: optional(integer(1, 100_000)),
  limit: optional(integer(1, 100)),
});

export interface Paging extends Slice {
  page: number;
}

/** The part of a list that `page` and `limit` in the query ask for. */
export function pagingOf(visit: Visit, usualLimit = PAGE_SIZE): Paging {
  const { page = 1, limit = usualLimit } = parseFields(PAGING, visit.query);
  return { page, limit, offset: (page - 1) * limit };
}

/** A page always has the same size, whatever the query says. */
export function pagePagingOf(visit: Visit): Paging {
  return pagingOf({ ...visit, query: { page: visit.query.page } });
}
