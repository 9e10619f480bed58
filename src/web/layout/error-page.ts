import { createElement } from 'react';
import { ADMIN_LANGUAGES } from '../../../views/admin/core/navigation';
import { ErrorPage } from '../../../views/layout/ErrorPage';
import { isOfficePath } from '../../common/office-access';
import { PATHS } from '../../common/paths';
import { say } from '../../common/phrases';
import type { Refusal } from '../../common/refusal';
import { adminPage } from '../admin/core/page';
import { renderDocument } from '../core/render';
import { type Reply, withStatus } from '../core/reply';
import { requestIdOf } from '../core/request-ids';
import type { Visit } from '../core/visit';
import { siteMetaOf } from './frame';
import { page } from './page';

/** Anyone else learns nothing of the back office from an error. */
export function isStaffInOffice({ account, path, language }: Visit): boolean {
  return (
    Boolean(account?.rights.length) && isOfficePath(path) && ADMIN_LANGUAGES.includes(language)
  );
}

export async function errorPage(visit: Visit, refusal: Refusal): Promise<Reply> {
  const { status } = refusal;
  const title = visit.t(status === 404 ? 'errors.notFoundTitle' : 'errors.title');
  const requestId = status < 500 ? undefined : requestIdOf(visit.request);
  const props = { status, title, message: say(visit.t, refusal.phrase), requestId };
  if (isStaffInOffice(visit)) {
    const home = { path: PATHS.admin, text: visit.t('admin.toToday') };
    return withStatus(await adminPage(visit, ErrorPage, { ...props, home }, title), status);
  }

  const meta = { title, noIndex: true };
  if (status < 500) return withStatus(await page(visit, ErrorPage, props, meta), status);

  // The header needs the database, which may be the very thing that has failed.
  const bare = await renderDocument(visit, 'shop', {
    meta,
    site: siteMetaOf(visit.shop),
    children: createElement('main', null, createElement(ErrorPage, props)),
  });
  return withStatus(bare, status);
}
