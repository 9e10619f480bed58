import { createElement } from 'react';
import { ErrorPage } from '../../../views/layout/ErrorPage';
import { say } from '../../common/phrases';
import type { Refusal } from '../../common/refusal';
import { renderDocument } from '../core/render';
import { type Reply, withStatus } from '../core/reply';
import { requestIdOf } from '../core/request-ids';
import type { Visit } from '../core/visit';
import { siteMetaOf } from './frame';
import { page } from './page';

export async function errorPage(visit: Visit, refusal: Refusal): Promise<Reply> {
  const { status } = refusal;
  const title = visit.t(status === 404 ? 'errors.notFoundTitle' : 'errors.title');
  const props = { status, title, message: say(visit.t, refusal.phrase) };
  const meta = { title, noIndex: true };
  if (status < 500) return withStatus(await page(visit, ErrorPage, props, meta), status);

  // The header needs the database, which may be the very thing that has failed.
  const requestId = requestIdOf(visit.request);
  const bare = await renderDocument(visit, 'shop', {
    meta,
    site: siteMetaOf(visit.shop),
    children: createElement('main', null, createElement(ErrorPage, { ...props, requestId })),
  });
  return withStatus(bare, status);
}
