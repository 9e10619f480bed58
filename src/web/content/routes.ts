import { StaticPageView } from '../../../views/content/StaticPageView';
import { termsPath } from '../../common/paths';
import { found } from '../../common/refusal';
import { shorten } from '../../common/text';
import { htmlToText } from '../../platform/html';
import { type StaticPage, findPageBySlug, listFooterPages, loadTerms } from '../../shop/content';
import { type Reply, movedTo } from '../core/reply';
import { CACHED, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { ANONYMOUS, imageReply } from '../system/routes';
import { contentCalls } from './calls';

async function showPage(visit: Visit, shown: StaticPage): Promise<Reply> {
  if (visit.path !== shown.path) return movedTo(visit.href(shown.path));
  const links = await listFooterPages(visit.shop, visit.language);
  const others = links.filter((link) => link.path !== shown.path);
  return page(
    visit,
    StaticPageView,
    { page: shown, others },
    {
      title: shown.title,
      description: shorten(htmlToText(shown.html), 155),
      path: shown.path,
      alternates: shown.alternates,
    },
  );
}

async function showTerms(visit: Visit): Promise<Reply> {
  return showPage(visit, await loadTerms(visit.shop, visit.language));
}

export const contentRoutes: Route[] = [
  get(termsPath('sk'), CACHED, showTerms),
  get(termsPath('cs'), CACHED, showTerms),

  get('/info/:slug', CACHED, async (visit) => {
    const shown = await findPageBySlug(visit.shop, visit.language, visit.params.slug ?? '');
    return showPage(visit, found(shown));
  }),

  get('/data/files/:file', ANONYMOUS, (visit) => imageReply(visit, visit.params.file ?? '', 2000)),

  ...contentCalls,
];
