import { z } from 'zod';
import { email } from '../../common/fields';
import { Refusal } from '../../common/refusal';
import { checkPassword, typedPassword } from '../../shop/customers';
import { form } from '../core/form';
import { networkOf } from '../core/rate-limits';
import type { Route } from '../core/route';
import { enter } from './enter';
import { intentOf } from './intent';

export const securityRoutes: Route[] = form({
  access: 'public',
  schema: z.object({ username: email(), password: typedPassword() }),
  async act(visit, { username, password }) {
    const network = networkOf(visit.request);
    const account = await checkPassword(visit.shop, { email: username, password, network });
    if (!account?.activated_at) throw new Refusal(401, 'unauthorized', 'security.signIn.wrong');
    return { success: true, redirect: await enter(visit, account.id, intentOf(visit)) };
  },
  call: { path: '/api/security/signin' },
});
