import { z } from 'zod';
import { isDay, startOfDay } from '../../common/dates';
import { described, optional, parseFields, requiredText } from '../../common/fields';
import { isPresent } from '../../common/lists';
import type { Section } from '../../common/rights';
import { type Feed, type Selection, readFeed } from '../../shop/integrations';
import type { Shop } from '../../shop/shop';
import { limitUpTo } from '../core/call-fields';
import { json } from '../core/reply';
import type { Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiRead } from './calls';

const USUAL_PAGE = 100;
const LARGEST_PAGE = 250;

const ISO_8601 = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);

/** The plus of an offset that was not encoded arrives as a space. */
const moment = requiredText()
  .transform((text) => text.replace(' ', '+'))
  .refine((text) => ISO_8601.safeParse(text).success, 'admin-integrations.call.badMoment')
  .transform((text) => (isDay(text) ? startOfDay(text) : Date.parse(text)));

const LIST_QUERY = z.object({
  updated_since: described(optional(moment), {
    format: 'date-time',
    description: 'Only what has changed or been deleted after this moment',
  }),
  limit: described(limitUpTo(LARGEST_PAGE), {
    description: `${USUAL_PAGE} by default, and at most ${LARGEST_PAGE}; a page may be shorter`,
  }),
  cursor: described(optional(requiredText(2000)), {
    description: 'An earlier answer’s `next` or `resume`',
  }),
});

/** The GET of a list. `show` leaves out what this token may not see of a record. */
export function apiList(
  path: string,
  section: Section | Section[],
  feed: Feed,
  show: (visit: Visit, item: object) => object = (_visit, item) => item,
): Route {
  return apiRead({
    path,
    section,
    schema: LIST_QUERY,
    async answer(visit, { updated_since: since, cursor, limit = USUAL_PAGE }) {
      const page = await readFeed(visit.shop, feed, { since, cursor, limit });
      return json({ ...page, items: page.items.map((item) => show(visit, item)) });
    },
  });
}

/** The GET of a list that also takes `filters`, which `select` turns into the wanted rows. */
export function apiFilteredList<Shape extends z.ZodRawShape>(
  path: string,
  section: Section,
  feed: Feed,
  filters: z.ZodObject<Shape>,
  select: (shop: Shop, filters: z.infer<z.ZodObject<Shape>>) => Selection,
): Route {
  const schema: z.ZodType<z.infer<typeof LIST_QUERY>> = LIST_QUERY.extend(filters.shape as object);
  return apiRead({
    path,
    section,
    schema,
    async answer(visit, { updated_since: since, cursor, limit = USUAL_PAGE }) {
      const given = parseFields(filters, visit.query);
      const isFiltered = Object.values(given).some(isPresent);
      const filter = isFiltered ? (shop: Shop) => select(shop, given) : undefined;
      return json(await readFeed(visit.shop, feed, { since, cursor, limit, filter }));
    },
  });
}
