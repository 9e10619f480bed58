import { type ComponentType, createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { BackOffice } from '../../../../views/admin/core/BackOffice';
import { MainLanguageContext } from '../../../../views/admin/core/forms';
import { ADMIN_LANGUAGES } from '../../../../views/admin/core/navigation';
import { localPath } from '../../../common/markets';
import { OFFICE_SEARCH_PATH } from '../../../common/office-access';
import { say } from '../../../common/phrases';
import { LONG_LIFE } from '../../../common/toast-lives';
import { isMailWaiting } from '../../../shop/mail';
import { mainLanguage } from '../../../shop/settings';
import { renderDocument } from '../../core/render';
import { type Reply, redirect, withHeaders } from '../../core/reply';
import { type Visit, accountOf } from '../../core/visit';
import { siteMetaOf } from '../../layout/frame';
import { isAdmin } from './access';
import { listQueryOf } from './list-query';

async function fitted(visit: Visit, reply: Reply): Promise<Reply> {
  if (isAdmin(visit) || typeof reply.body !== 'string') return reply;
  const { fitToRights } = await import('./fit-to-rights');
  const note = renderToStaticMarkup(visit.t('admin.readOnly'));
  return { ...reply, body: fitToRights(reply.body, accountOf(visit).rights, note) };
}

/** A page of the back office. The view begins with a `PageHead`, which shows the title. */
export async function adminPage<Props extends object>(
  visit: Visit,
  view: ComponentType<Props>,
  props: Props,
  title: string,
): Promise<Reply> {
  if (!ADMIN_LANGUAGES.includes(visit.language)) return redirect(localPath('en', visit.url));
  const notice = visit.takeNotice();
  const reply = await renderDocument(visit, 'admin', {
    meta: { title, noIndex: true },
    site: siteMetaOf(visit.shop),
    notice: notice && { text: say(visit.t, notice.phrase), tone: notice.tone, life: LONG_LIFE },
    children: createElement(BackOffice, {
      shopName: visit.shop.settings['shop.name'],
      account: accountOf(visit),
      path: visit.path,
      isMailWaiting: isMailWaiting(visit.shop),
      search: visit.path === OFFICE_SEARCH_PATH ? listQueryOf(visit).search : undefined,
      children: createElement(
        MainLanguageContext,
        { value: mainLanguage(visit.shop.settings) },
        createElement(view, props),
      ),
    }),
  });
  return withHeaders(await fitted(visit, reply), { 'Cache-Control': 'no-store' });
}
