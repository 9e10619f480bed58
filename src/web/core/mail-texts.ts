import type { Translate } from '../../common/phrases';

/** Each text that tells of a mail on its way, and what is true while there is no mail server. */
const INSTEAD: Record<string, string> = {
  'sign-in.signUp.sent': 'ui.mailWaits.link',
  'sign-in.signUp.resent': 'ui.mailWaits.link',
  'sign-in.signIn.awaitsLink': 'ui.mailWaits.link',
  'sign-in.recovery.sentTitle': 'ui.mailWaits.title',
  'sign-in.recovery.sent': 'ui.mailWaits.recovery',
  'newsletter.asked': 'ui.mailWaits.link',
  'watchdog.confirmByMail': 'ui.mailWaits.link',
  'community.vote.message.success': 'ui.mailWaits.link',
  'orders.confirmationSent': 'ui.mailWaits.confirmation',
  'storefront.contact.sent': 'storefront.contact.waits',
  'claims.mailed': 'ui.mailWaits.confirmation',
};

export function whileMailWaits(t: Translate): Translate {
  return (key, values) => t(INSTEAD[key] ?? key, values);
}
