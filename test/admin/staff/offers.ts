import { isOfficePath, mayAsk } from '../../../src/common/office-access';

/** The page's links, forms and buttons that would be refused to the holder of these rights. */
export function closedOffers(page, rights) {
  const offers = page
    .$('a[href], form[action], [formaction]')
    .toArray()
    .map(({ attribs: { href, action, method = 'get', formaction, formmethod = 'post' } }) =>
      formaction ? [formmethod, formaction] : [method, href ?? action],
    );
  return offers
    .filter(([method, path]) => isOfficePath(path) && !mayAsk(rights, method.toUpperCase(), path))
    .map(([method, path]) => `${page.path} offers ${method} ${path}`);
}
