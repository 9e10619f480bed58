/** Anyone can type any address, so a subscription begins only once its mail is answered. */
import { DAY, MINUTE } from '../../common/dates';
import type { Language } from '../../common/markets';
import { NEWSLETTER_PATHS } from '../../common/newsletter';
import { found, notFound } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { randomToken, sha256 } from '../../platform/tokens';
import { translator } from '../../platform/translations';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import { type Shop, transact } from '../shop';
import { consentText, findSubscriber, subscribe } from './subscriptions';
import type { Consent, Subscriber } from './types';

const LINK_LIFE = 7 * DAY;
const REPEAT = 10 * MINUTE;
const TO_ONE_MAILBOX: Allowance = { name: 'newsletter mail', times: 3, per: LINK_LIFE };

/** Many providers deliver `j.ana+x@` to `jana@`, which would be a way round the allowance. */
function mailboxOf(email: string): string {
  const [name = '', domain] = email.split('@');
  return `${name.replace(/\+.*|\./g, '')}@${domain}`;
}

async function needsMail(shop: Shop, email: string): Promise<boolean> {
  if ((await findSubscriber(shop, { email }))?.is_subscribed) return false;
  const recent = await shop
    .db('subscription_requests')
    .where({ email })
    .whereBetween('created_at', [shop.clock.now() - REPEAT, shop.clock.now()])
    .first('id');
  return !recent && spendAllowance(shop, TO_ONE_MAILBOX, mailboxOf(email));
}

/** It never says whether a mail went, since that would tell who is subscribed. */
export function requestSubscription(
  shop: Shop,
  wish: { email: string; language: Language; source: 'box' | 'checkout' },
): Promise<void> {
  const { email, language } = wish;
  const t = translator(language);
  return transact(shop, async (shop) => {
    if (!(await needsMail(shop, email))) return;
    const token = randomToken();
    const text = consentText(shop, language);
    await shop
      .db('subscription_requests')
      .insert({ ...wish, text, token_hash: sha256(token), created_at: shop.clock.now() });
    await queueLetter(shop, {
      to: email,
      language,
      ...subjectOf(language, 'newsletter.mail.confirm.subject'),
      heading: t('newsletter.mail.confirm.heading'),
      usefulFor: LINK_LIFE,
      blocks: [
        { kind: 'paragraph', text: t('newsletter.mail.confirm.intro') },
        { kind: 'paragraph', text },
        {
          kind: 'button',
          text: t('newsletter.confirm'),
          url: publicUrl(shop, language, `${NEWSLETTER_PATHS.confirm}/${token}`),
        },
        { kind: 'note', text: t('newsletter.mail.confirm.note') },
      ],
    });
  });
}

export async function findRequest({ db, clock }: Shop, token = ''): Promise<Consent | undefined> {
  const request = await db('subscription_requests')
    .where({ token_hash: sha256(token) })
    .where('created_at', '>', clock.now() - LINK_LIFE)
    .first();
  if (!request) return undefined;
  const { email, language, source, text, created_at: askedAt } = request;
  return { email, language, source, text, askedAt };
}

export async function confirmSubscription(shop: Shop, token?: string): Promise<Subscriber> {
  const consent = await findRequest(shop, token);
  if (!consent) throw notFound('newsletter.linkGone');
  await subscribe(shop, consent);
  return found(await findSubscriber(shop, { email: consent.email }));
}

async function sweepNewsletter({ db, clock }: Shop): Promise<void> {
  await sweepRows(db, { table: 'subscription_requests' }, (requests) =>
    requests.where('created_at', '<', clock.now() - LINK_LIFE),
  );
  await sweepRows(db, { table: 'consent_records' }, (records) =>
    records.where('kept_until', '<', clock.now()),
  );
}

export const newsletterSweepJob = defineJob('newsletter.sweep', sweepNewsletter, { every: DAY });
