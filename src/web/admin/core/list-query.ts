import type { ListQuery } from '../../../common/lists';
import type { Visit } from '../../core/visit';

const PAGE_SIZE = 50;
const LONGEST_VALUE = 100;

/** Reads `?q=&sort=-name&page=2`. Any other parameter is a filter, such as a queue's name. */
export function listQueryOf(visit: Visit): ListQuery {
  const texts = Object.entries(visit.query).flatMap(([name, value]) =>
    typeof value === 'string'
      ? [
          [
            name,
            value
              .replace(/\p{Cc}/gu, '')
              .trim()
              .slice(0, LONGEST_VALUE),
          ],
        ]
      : [],
  );
  const {
    q = '',
    sort = '',
    page = '',
    ...filters
  } = Object.fromEntries(texts) as ListQuery['filters'];
  const pageNumber = /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1;
  return {
    search: q,
    sort: sort.replace(/^-/, ''),
    isDescending: sort.startsWith('-'),
    filters,
    offset: (pageNumber - 1) * PAGE_SIZE,
    limit: PAGE_SIZE,
  };
}
