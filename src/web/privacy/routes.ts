import { Readable } from 'node:stream';
import { z } from 'zod';
import { PrivacyPage } from '../../../views/privacy/PrivacyPage';
import { ACCOUNT_PATHS } from '../../common/account';
import { checkbox, optional } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { say } from '../../common/phrases';
import { invalidFields } from '../../common/refusal';
import { checkPassword, needsCurrentPassword, typedPassword } from '../../shop/sign-in';
import { eraseAccount, exportAccount, findErasureObstacle } from '../../shop/privacy';
import { accountPage } from '../customers/account-page';
import { form } from '../core/form';
import { type Reply, download, redirect } from '../core/reply';
import { type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { newsletterSwitchOf } from '../newsletter/account-switch';

function asksPassword({ shop, session }: Visit): boolean {
  return needsCurrentPassword(shop, session.content.signedInAt);
}

async function privacyPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const obstacle = await findErasureObstacle(visit.shop, accountOf(visit).id);
  const props = {
    obstacle: obstacle && say(visit.t, obstacle.phrase),
    asksPassword: asksPassword(visit),
    newsletter: await newsletterSwitchOf(visit),
    refused,
  };
  return accountPage(visit, PrivacyPage, props, { title: visit.t('privacy.title') });
}

function exportFile(visit: Visit): Reply {
  const body = Readable.from(exportAccount(visit.shop, accountOf(visit).id), { objectMode: false });
  const name = `${visit.t('privacy.export.file')}.json`;
  return download({ name, type: 'application/json; charset=utf-8', body });
}

async function proveOwner(visit: Visit, password: string | undefined): Promise<void> {
  if (!password) {
    if (asksPassword(visit)) throw invalidFields({ password: 'fields.required' });
    return;
  }
  const attempt = { email: accountOf(visit).email, password, source: 'signedIn' as const };
  if (!(await checkPassword(visit.shop, attempt))) {
    throw invalidFields({ password: 'privacy.erase.wrongPassword' });
  }
}

const eraseForm = form({
  access: 'account',
  runs: 'in-steps',
  schema: z.object({
    password: optional(typedPassword()),
    confirm: checkbox().refine(Boolean, 'privacy.erase.unconfirmed'),
  }),
  async act(visit, { password }) {
    await proveOwner(visit, password);
    await eraseAccount(visit.shop, accountOf(visit).id);
    await visit.session.end();
  },
  page: {
    path: ACCOUNT_PATHS.privacy,
    done: (visit) => redirect(visit.href('/'), { phrase: 'privacy.erase.done' }),
    refused: privacyPage,
  },
  call: { path: '/api/consumer/erase' },
});

export const privacyRoutes: Route[] = [
  get(ACCOUNT_PATHS.privacy, SIGNED_IN, (visit) => privacyPage(visit)),
  get(
    `${ACCOUNT_PATHS.privacy}/export`,
    { ...SIGNED_IN, limit: { times: 10, seconds: 60 } },
    exportFile,
  ),
  ...eraseForm,
];
