import { type ReactElement, createElement } from 'react';
import { z } from 'zod';
import { MailTest } from '../../../../views/admin/settings/Extras';
import { smtpUrlOf, trySending } from '../../../shop/mail';
import { redirect } from '../../core/reply';
import type { Route } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { adminForm } from '../core';
import { mailNotice } from './mail-notice';

export function mailTest(visit: Visit): ReactElement {
  const isFromEnvironment = Boolean(visit.shop.env.smtpUrl);
  return createElement(MailTest, {
    email: accountOf(visit).email,
    hasServer: Boolean(smtpUrlOf(visit.shop)),
    isFromEnvironment,
  });
}

export const mailTestRoutes: Route[] = adminForm({
  path: '/admin/settings/mail/test',
  runs: 'in-steps',
  schema: z.object({}),
  act(visit) {
    const subject = visit.t('admin-settings.mail.test');
    const text = visit.t('admin-settings.mail.works');
    return trySending(visit.shop, {
      to: accountOf(visit).email,
      language: visit.language,
      subject,
      heading: subject,
      blocks: [{ kind: 'paragraph', text }],
    });
  },
  log: () => undefined,
  done: (visit, outcome) => redirect(visit.href('/admin/settings/mail'), mailNotice(outcome)),
});
