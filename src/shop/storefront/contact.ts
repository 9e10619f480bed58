/** A visitor's message to the owner. The visitor gets no copy, so it cannot be used to mail others. */
import { createHmac } from 'node:crypto';
import { DAY, HOUR, SECOND } from '../../common/dates';
import type { Language } from '../../common/markets';
import { Refusal } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { generatedSecret } from '../../platform/secrets';
import { translator } from '../../platform/translations';
import { queueLetter } from '../mail';
import { mainLanguage } from '../settings';
import type { Shop } from '../shop';

export interface ContactMessage {
  name: string;
  email: string;
  message: string;
  /** From `contactStamp`, when the form was opened. */
  stamp: string;
  /** A field that people do not see, and so leave empty. */
  trap: string;
}

const SHORTEST_WRITING = 3 * SECOND;
const LONGEST_WRITING = DAY;

const PER_NETWORK: Allowance = { name: 'contact form', times: 5, per: HOUR };
/** Spam from many addresses must not fill the owner's mailbox, or spend the shop's quota of mail. */
const IN_ALL: Allowance = { name: 'contact form in all', times: 100, per: DAY };

async function stampOf({ db }: Shop, moment: number): Promise<string> {
  const secret = await generatedSecret(db, 'contact form');
  return `${moment}.${createHmac('sha256', secret).update(String(moment)).digest('base64url')}`;
}

/** How long ago the shop gave the stamp out, if it did and the stamp still holds. */
async function ageOf(shop: Shop, stamp: string): Promise<number | undefined> {
  const moment = Number.parseInt(stamp, 10);
  const age = shop.clock.now() - moment;
  const isFresh = age >= 0 && age < LONGEST_WRITING;
  return isFresh && stamp === (await stampOf(shop, moment)) ? age : undefined;
}

/** A form that comes back keeps its stamp, so that a quick correction is not taken for a robot. */
export async function contactStamp(shop: Shop, earlier = ''): Promise<string> {
  return (await ageOf(shop, earlier)) === undefined ? stampOf(shop, shop.clock.now()) : earlier;
}

export async function sendContactMessage(
  shop: Shop,
  { name, email, message, stamp, trap }: ContactMessage,
  from: { network: string; language: Language },
): Promise<void> {
  if (trap || ((await ageOf(shop, stamp)) ?? 0) < SHORTEST_WRITING) {
    throw new Refusal(422, 'suspected_robot', 'storefront.contact.again');
  }
  const to = shop.settings['shop.email'];
  const isAllowed =
    (await spendAllowance(shop, PER_NETWORK, from.network)) &&
    (await spendAllowance(shop, IN_ALL, ''));
  if (!isAllowed) {
    throw new Refusal(429, 'too_many', {
      key: 'storefront.contact.tooMany',
      values: { email: to },
    });
  }
  const language = mainLanguage(shop.settings);
  const t = translator(language);
  const subject = t('admin-storefront.letter.subject', { name });
  const rows = [
    { label: t('storefront.contact.email'), value: email },
    { label: t('admin-storefront.letter.language'), value: t(`admin.language.${from.language}`) },
  ];
  await queueLetter(shop, {
    to,
    replyTo: email,
    language,
    subject,
    heading: subject,
    blocks: [
      { kind: 'paragraph', text: message },
      { kind: 'rows', rows },
      { kind: 'note', text: t('admin-storefront.letter.note') },
    ],
  });
}
