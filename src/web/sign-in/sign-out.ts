import { CleanupPage } from '../../../views/sign-in/CleanupPage';
import { PATHS } from '../../common/paths';
import { SECURITY_PATHS } from '../../common/security';
import { deleteCart, findCartRow } from '../../shop/cart';
import { viewerOf } from '../../shop/catalog';
import { type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, post } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { deliberatePage } from './deliberate';

async function signOut(visit: Visit): Promise<Reply> {
  if (visit.account) await visit.session.end();
  return redirect(visit.href('/'), { phrase: 'sign-in.signOut.done' });
}

async function cleanUp(visit: Visit): Promise<Reply> {
  const guestCart = await findCartRow(visit.shop, { cartId: visit.session.content.cartId });
  if (guestCart) await deleteCart(visit.shop, guestCart.id);
  await visit.session.end();
  const guest = { ...visit, account: undefined, viewer: viewerOf(visit.language) };
  return page(guest, CleanupPage, {}, { title: visit.t('sign-in.cleanup.title'), noIndex: true });
}

export const signOutRoutes: Route[] = [
  ...deliberatePage(
    PATHS.signOut,
    PUBLIC,
    {
      title: 'sign-in.signOut.title',
      text: 'sign-in.signOut.question',
      button: 'layout.profile.signOut',
    },
    signOut,
  ),
  ...deliberatePage(
    SECURITY_PATHS.cleanup,
    PUBLIC,
    {
      title: 'sign-in.cleanup.title',
      text: 'sign-in.cleanup.question',
      button: 'sign-in.cleanup.submit',
    },
    cleanUp,
  ),
  // The browser reports what it is about to forget, and the shop keeps none of it.
  post('/api/clear', { ...PUBLIC, isAnonymous: true, maxBodyBytes: 1_000_000 }, () =>
    json({ success: true }),
  ),
];
