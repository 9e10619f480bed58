import { z } from 'zod';
import type { NewsletterSwitchProps } from '../../../views/newsletter/NewsletterSwitch';
import { ACCOUNT_PATHS } from '../../common/account';
import { checkbox } from '../../common/fields';
import { NEWSLETTER_PATHS } from '../../common/newsletter';
import { consentText, findSubscriber, subscribe, unsubscribe } from '../../shop/newsletter';
import { form } from '../core/form';
import { redirect } from '../core/reply';
import type { Route } from '../core/route';
import { type Visit, accountOf } from '../core/visit';

/** Whoever has ever subscribed gets the switch, also in a shop that no longer offers it. */
export async function newsletterSwitchOf(visit: Visit): Promise<NewsletterSwitchProps | undefined> {
  const { shop, language } = visit;
  const subscriber = await findSubscriber(shop, { email: accountOf(visit).email });
  if (!subscriber && !shop.settings['newsletter.offered']) return undefined;
  return { isOn: subscriber?.is_subscribed ?? false, consent: consentText(shop, language) };
}

const outcomeOf = (isOn: boolean): string => (isOn ? 'newsletter.isOn' : 'newsletter.isOff');

/** An account's address was confirmed when it was activated, so no mail is needed. */
export const accountSwitchRoutes: Route[] = form({
  access: 'account',
  schema: z.object({ subscribed: checkbox() }),
  act(visit, { subscribed }) {
    const { shop, language } = visit;
    const { email } = accountOf(visit);
    if (!subscribed) return unsubscribe(shop, email, 'account');
    const text = consentText(shop, language);
    return subscribe(shop, { email, language, source: 'account', text });
  },
  page: {
    path: NEWSLETTER_PATHS.account,
    done: (visit, _isChanged, { subscribed }) =>
      redirect(visit.href(ACCOUNT_PATHS.privacy), { phrase: outcomeOf(subscribed) }),
  },
});
