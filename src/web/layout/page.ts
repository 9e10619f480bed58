import { type ComponentType, createElement } from 'react';
import { AccountHearts } from '../../../views/favorites/FavoriteButton';
import type { DocumentProps, PageMeta } from '../../../views/layout/Document';
import { Storefront } from '../../../views/layout/Storefront';
import type { FormState } from '../../common/forms';
import { isPresent } from '../../common/lists';
import { say } from '../../common/phrases';
import { measuredSources, measurementOf, needsBareReferrer } from '../analytics/measurement';
import { isAhead } from '../core/ahead';
import { isFirstView } from '../core/page-cache';
import { renderDocument } from '../core/render';
import { type Reply, content, withHeaders } from '../core/reply';
import { type ExtraSources, contentSecurityPolicy } from '../core/security-headers';
import type { Visit } from '../core/visit';
import { shownLook } from '../look/shown-look';
import { areaOf } from './areas';
import { withSheetsInside } from './first-view';
import { loadFrame, siteMetaOf } from './frame';
import { loadPageDefaults } from './page-defaults';

export interface PageOptions extends PageMeta {
  /** Third parties that the page may contact once the visitor asks for a map or a video. */
  sources?: ExtraSources;
  /** Shown in place of the one that a redirect left. */
  toast?: DocumentProps['notice'];
  /** For a view where visits begin, when this page of it needs the second sheet. */
  area?: 'shop';
}

/** Repeats the heading of a refused form's error summary. */
export function refusalToast(form: FormState | undefined, life?: number): PageOptions['toast'] {
  return form?.message ? { text: form.message, tone: 'danger', life } : undefined;
}

/** A storefront page: the view inside the header and the footer. */
export async function page<Props extends object>(
  visit: Visit,
  view: ComponentType<Props>,
  props: Props,
  { sources, toast, area, ...meta }: PageOptions,
): Promise<Reply> {
  if (visit.site.isTrial) return content('text/html', '');
  const defaults = await loadPageDefaults(visit);
  const { look, files, sheet, isDraft } = await shownLook(visit);
  const frame = await loadFrame(visit, defaults, meta, look);
  const notice = visit.takeNotice();
  const measurement = isDraft ? undefined : measurementOf(visit, meta);
  const body = createElement(Storefront, { frame, children: createElement(view, props) });
  const reply = await renderDocument(visit, area ?? areaOf(view), {
    meta,
    site: { ...siteMetaOf(visit.shop, look), lookFiles: files },
    defaults,
    measurement,
    isBrowsing: areaOf(view) === 'browsing',
    isUnconfirmed: isAhead(visit.request),
    notice: toast ?? (notice && { ...notice, text: say(visit.t, notice.phrase) }),
    children: defaults.isLogged ? createElement(AccountHearts, { children: body }) : body,
  });
  if (isDraft) reply.headers['Cache-Control'] = 'no-store';
  if (needsBareReferrer(visit, measurement)) reply.headers['Referrer-Policy'] = 'strict-origin';
  const forTag = measuredSources(visit, measurement);
  const sheets = [...(visit.site.pages.sheets ?? []), sheet].filter(isPresent);
  const first = isFirstView(visit.request)
    ? withSheetsInside(reply.body as string, sheets)
    : undefined;
  if (!sources && !forTag && !first) return reply;
  const policy = contentSecurityPolicy(sources, forTag, { 'style-src': first?.styleSources });
  return withHeaders(
    { ...reply, body: first?.html ?? reply.body },
    { 'Content-Security-Policy': policy },
  );
}
