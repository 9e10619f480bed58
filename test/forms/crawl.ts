import { ROUTES } from '../../src/web/routes';
import { sendingsOn } from './filling';

const PARAMETER = /:\w+/g;
const DOWNLOADS = /\/(download|pdf|csv|export|statement|odhlasenie|obnova)\b|\.\w+$|^\/api\//;

const PATTERNS = ROUTES.filter(({ method }) => method === 'POST').map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replace(PARAMETER, '[^/]+')}$`),
}));

/** The route that a form posts to. */
export function routeOf({ action }) {
  const [path] = action.split(/[?#]/);
  return PATTERNS.find(({ pattern }) => pattern.test(path))?.route;
}

/** Addresses that differ only in ids and values are of one kind. */
function kindOf(address) {
  const [path, query] = address.split('?');
  const filter = [...new URLSearchParams(query)].at(-1) ?? [];
  const variety = /^(type|level|queue|status|show|tab)$/.test(filter[0])
    ? filter.join()
    : filter[0];
  return `${path.replace(/[0-9a-f]{32}|\d+|(?<=mails\/).+/g, '#')} ${variety}`;
}

/**
 * Follows the links in `within` to the first few pages of each kind, and notes for each route on
 * which pages a form posts to it.
 */
export async function findForms(visitor, starts, within, found = new Map()) {
  const queue = new Set<string>(starts);
  const counts = new Map();
  for (const address of queue) {
    const page = await visitor.get(address);
    for (const [route, action] of new Map(
      sendingsOn(page).map((each) => [routeOf(each), each.action]),
    )) {
      found.set(route, [...(found.get(route) ?? []), { visitor, address, action }]);
    }
    for (const link of page.$('a[href^="/"]').toArray()) {
      const [target] = link.attribs.href.split('#');
      const isWanted = within.test(target) && !DOWNLOADS.test(target.split('?')[0]);
      if (!isWanted || queue.has(target) || /[?&](sort|page|q)=/.test(target)) continue;
      const count = counts.get(kindOf(target)) ?? 0;
      counts.set(kindOf(target), count + 1);
      if (count < 3) queue.add(target);
    }
  }
  return found;
}
