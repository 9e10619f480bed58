import { SettingsPage } from '../../../../views/admin/settings/SettingsPage';
import {
  ARTWORK_PATH,
  GUARANTEE_PATH,
  GuaranteePage,
} from '../../../../views/content/GuaranteeNotice';
import { found } from '../../../common/refusal';
import { artworkFor, readArtwork } from '../../../shop/content';
import { content, withHeaders } from '../../core/reply';
import { CACHED, type Route, get } from '../../core/route';
import { page } from '../../layout/page';
import { ANONYMOUS } from '../../system/routes';
import { ADMIN, adminPage } from '../core';
import { branchListRoutes } from './branch-lists';
import { doctorRoutes } from './doctor';
import { mailTestRoutes } from './mail-test';
import { topicRoutes } from './topic-form';
import { TOPICS } from './topics';

const guaranteeRoutes: Route[] = [
  get(GUARANTEE_PATH, CACHED, (visit) => {
    const artwork = found(artworkFor(visit.shop.settings, visit.language));
    return page(
      visit,
      GuaranteePage,
      { artwork },
      { title: visit.t('content.guarantee.title'), noIndex: true },
    );
  }),
  get(`${ARTWORK_PATH}/:file`, ANONYMOUS, async ({ shop, params: { file = '' } }) => {
    const artwork = await readArtwork(shop, file);
    if (!artwork) return content('text/plain', 'No such picture', 404);
    return withHeaders(content(`image/${file.split('.')[1]}`, artwork), {
      'Cache-Control': 'public, max-age=31536000, immutable',
    });
  }),
];

export const adminSettingsRoutes: Route[] = [
  get('/admin/settings', ADMIN, (visit) =>
    adminPage(visit, SettingsPage, { topics: TOPICS }, visit.t('admin.nav.settings')),
  ),
  ...TOPICS.flatMap(topicRoutes),
  ...doctorRoutes,
  ...mailTestRoutes,
  ...branchListRoutes,
  ...guaranteeRoutes,
];
