import type { Request } from 'express';
import { parseId } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { isApiPath } from '../../common/integrations';
import {
  DEFAULT_LANGUAGE,
  type Language,
  isLanguage,
  localPath,
  splitLanguage,
} from '../../common/markets';
import { ownPath } from '../../common/paths';
import type { Translate } from '../../common/phrases';
import { found, notSignedIn } from '../../common/refusal';
import type { ContentOnDisk } from '../../platform/content';
import { translator } from '../../platform/translations';
import { type Viewer, viewerOf } from '../../shop/catalog';
import type { Account } from '../../shop/customers';
import type { ApiToken } from '../../shop/integrations';
import { isMailWaiting } from '../../shop/mail';
import type { Shop } from '../../shop/shop';
import { joinListFields } from './list-fields';
import { whileMailWaits } from './mail-texts';
import { takeNotice } from './notices';
import type { PageRenderer } from './page-renderer';
import type { Notice } from './reply';
import { type Session, sessionOf } from './session';

/** What the web layer makes once, at start. */
export interface Site {
  pages: PageRenderer;
  noticeSecret: string;
  /** The last proxy seen that `TRUST_PROXY` leaves out. */
  forwarder?: string;
  /** Only the fact that an address has a page is wanted, so none is drawn. */
  isTrial?: boolean;
}

export interface UploadedFile {
  field: string;
  name: string;
  /** It lasts until the route has answered. `readContent` gives its bytes. */
  content: ContentOnDisk;
  /** Tells two files of one name apart. */
  digest: string;
  /** The token by which a form that came back names it. */
  keptAs?: string;
}

/** One request, as a route sees it. */
export interface Visit {
  shop: Shop;
  site: Site;
  language: Language;
  viewer: Viewer;
  t: Translate;
  /** Puts the visitor's language before a path of the shop. */
  href(path: string): string;
  /** The path, and the path with the query, both without the language prefix. */
  path: string;
  url: string;
  params: Record<string, string | undefined>;
  query: FormValues;
  body: FormValues;
  /** The one-time key that came with the body. */
  formKey?: string;
  rawBody?: Buffer;
  files: UploadedFile[];
  session: Session;
  account: Account | undefined;
  /** The page is made for signed-in customers to share, and so without any one's account. */
  isForCustomers?: boolean;
  /** Who calls the back office's API. Such a visit has no account. */
  token?: ApiToken;
  takeNotice(): Notice | undefined;
  request: Request;
}

/** The API's messages are English, unless a header asks for another of the back office's languages. */
function languageOfProgram(request: Request): Language {
  const asked = request.acceptsLanguages('en', 'sk', 'cs');
  return isLanguage(asked) ? asked : 'en';
}

export function createVisit(site: Site, shop: Shop, request: Request, account?: Account): Visit {
  const { language: ofAddress, url } = splitLanguage(request.originalUrl);
  const isProgram = ofAddress === DEFAULT_LANGUAGE && isApiPath(url);
  const language = isProgram ? languageOfProgram(request) : ofAddress;
  return {
    shop,
    site,
    language,
    viewer: viewerOf(language, account?.roles, account?.priceGroup),
    t: isMailWaiting(shop) ? whileMailWaits(translator(language)) : translator(language),
    href: (path) => localPath(language, path),
    path: url.split('?')[0] ?? '/',
    url,
    params: request.params as Visit['params'],
    query: joinListFields(request.query),
    body: {},
    files: [],
    session: sessionOf(request, shop),
    account,
    takeNotice: () => takeNotice(request, site.noticeSecret),
    request,
  };
}

/** The same visitor at another page, for a call that brings that page along. */
export function visitAt(visit: Visit, path: string, params: Visit['params']): Visit {
  return { ...visit, path, url: path, params, query: {}, body: {} };
}

/** The account on a route whose access needs one. */
export function accountOf(visit: Visit): Account {
  if (!visit.account) throw notSignedIn();
  return visit.account;
}

/** A numeric part of the address; anything else there is a 404. */
export function idParam(visit: Visit, name = 'id'): number {
  return found(parseId(visit.params[name]));
}

/** The parameter by which an address shows what a post has left, instead of its own page. */
export const KEPT_PAGE = 'kept';

/** A path with its query, with this token or with none. */
export function withKeptPage(address: string, token?: string): string {
  const [path = '', ...query] = address.split('?');
  const others = query.join('?').split('&');
  const pairs = others.filter((pair) => pair && !pair.startsWith(`${KEPT_PAGE}=`));
  if (token) pairs.push(`${KEPT_PAGE}=${token}`);
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}

/** The page of this shop that the request came from, with its language prefix. */
export function referringPage(visit: Visit, fallback = '/'): string {
  const referrer = URL.parse(visit.request.headers.referer ?? '');
  const ownHosts = [visit.request.headers.host, new URL(visit.shop.env.baseUrl).host];
  const isOwn = referrer && ownHosts.includes(referrer.host);
  return (
    (isOwn && ownPath(withKeptPage(referrer.pathname + referrer.search))) || visit.href(fallback)
  );
}

/** A JSON call, as opposed to a page or a form's post. */
export function isCall(visit: Visit): boolean {
  return visit.path.startsWith('/api/');
}
