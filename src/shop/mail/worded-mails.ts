/** The shoppers' mails that the owner can word. Each is known by the key of its subject's text. */
import type { Letter } from '../../common/letters';
import { unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { PhraseValues } from '../../common/phrases';
import { selectTexts, translator } from '../../platform/translations';

export const MAIL_GROUPS = ['orders', 'afterSales', 'account', 'offers'] as const;

interface Source {
  group: (typeof MAIL_GROUPS)[number];
  /** A subject's key, or a prefix under which every `subject` is a mail. */
  texts: string[];
  /** What the sender gives besides the values that the subject names. */
  more?: string[];
  /** The key of a text that follows the subject. */
  ending?: string;
}

/** A new mail takes its subject from `subjectOf`, and needs a line unless a prefix covers it. */
const SOURCES: Source[] = [
  { group: 'orders', texts: ['orders.mail'], more: ['customer', 'total'] },
  { group: 'orders', texts: ['loyalty.mail', 'gift-cards.named'] },
  { group: 'afterSales', texts: ['reviews.writing.mail'] },
  {
    group: 'afterSales',
    texts: [
      'claims.withdrawal.received',
      'claims.claim.received',
      'claims.closed.claims',
      'claims.closed.withdrawals',
    ],
    ending: 'orders.title',
  },
  { group: 'account', texts: ['sign-in.mail', 'customers.messages.mail.fromShop'] },
  { group: 'account', texts: ['sign-in.mail.changed.password'] },
  { group: 'offers', texts: ['newsletter.mail', 'watchdog.mail', 'community.vote.confirmTitle'] },
];

export interface WordedMail extends Pick<Source, 'group' | 'ending'> {
  key: string;
  placeholders: string[];
}

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
}

function mailsOf({ group, texts, more = [], ending }: Source): WordedMail[] {
  const endingText = ending ? translator(DEFAULT_LANGUAGE)(ending) : '';
  return Object.entries(selectTexts(DEFAULT_LANGUAGE, texts))
    .filter(([key]) => texts.includes(key) || key.endsWith('.subject'))
    .map(([key, subject]) => {
      const placeholders = unique(['shop', ...placeholdersIn(subject + endingText), ...more]);
      return { key, group, ending, placeholders };
    });
}

export function listWordedMails(): WordedMail[] {
  return SOURCES.flatMap(mailsOf);
}

export function findWordedMail(key: string | undefined): WordedMail | undefined {
  return listWordedMails().find((mail) => mail.key === key);
}

/** A letter's subject, and with it all that lets the owner word the letter. */
export function subjectOf(
  language: Language,
  key: string,
  values: PhraseValues = {},
): Pick<Letter, 'subject' | 'template'> {
  const t = translator(language);
  const ending = findWordedMail(key)?.ending;
  const subject = ending ? `${t(key, values)} – ${t(ending, values)}` : t(key, values);
  return { subject, template: { key, values } };
}
