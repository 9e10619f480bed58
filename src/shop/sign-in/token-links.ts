import { DAY, HOUR } from '../../common/dates';
import type { Letter } from '../../common/letters';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { withQuery } from '../../common/paths';
import { tooMany } from '../../common/refusal';
import { SECURITY_PATHS } from '../../common/security';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { defineJob, queueJob } from '../../platform/jobs';
import { translator } from '../../platform/translations';
import { publicUrl, sendLetter, subjectOf } from '../mail';
import type { Shop } from '../shop';
import { findCredentials } from '../customers';
import { type TokenPurpose, issueToken } from './tokens';

interface Link {
  path: string;
  lifetime: number;
  /** How long its mail may wait for a mail server. */
  usefulFor: number;
  mails: Allowance;
}

/** A link outlives its allowance, so whoever is refused another mail holds one that works. */
const LINKS: Record<TokenPurpose, Link> = {
  activation: {
    path: SECURITY_PATHS.activation,
    lifetime: 2 * DAY,
    usefulFor: 7 * DAY,
    mails: { name: 'activation mail', times: 5, per: DAY },
  },
  recovery: {
    path: SECURITY_PATHS.newPassword,
    lifetime: HOUR,
    usefulFor: DAY,
    mails: { name: 'recovery mail', times: 3, per: HOUR },
  },
};

export interface LinkRequest {
  email: string;
  language: Language;
}

/** Does the same whether or not the address has an account; only the job looks. */
export async function queueLink(
  shop: Shop,
  purpose: TokenPurpose,
  { email, language }: LinkRequest,
): Promise<void> {
  if (!(await spendAllowance(shop, LINKS[purpose].mails, email)))
    throw tooMany('sign-in.link.tooMany');
  await queueJob(shop, 'security.sendLink', { email, language });
}

/** The token is made here, so that no queued job holds one. */
async function sendLink(shop: Shop, { email, language }: LinkRequest): Promise<void> {
  const account = await findCredentials(shop, { email });
  if (!account) return;
  const purpose = account.activated_at ? 'recovery' : 'activation';
  const { path, lifetime, usefulFor } = LINKS[purpose];
  const token = await issueToken(shop, account.id, purpose, lifetime);
  const t = translator(language);
  const text = (part: string): string =>
    t(`sign-in.mail.${purpose}.${part}`, { shop: shop.settings['shop.name'] });
  const letter: Letter = {
    to: account.email,
    language,
    ...subjectOf(language, `sign-in.mail.${purpose}.subject`),
    heading: text('subject'),
    blocks: [
      { kind: 'paragraph', text: text('intro') },
      {
        kind: 'button',
        text: text('button'),
        url: publicUrl(shop, language, withQuery(path, { token })),
      },
      { kind: 'note', text: text('note') },
    ],
  };
  await sendLetter(shop, letter, {
    job: 'security.sendLink',
    payload: { email, language },
    usefulFor,
  });
}

export const securitySendLinkJob = defineJob('security.sendLink', sendLink, { outward: true });

/** A recovery link for whoever runs the server, which needs no working mail. */
export async function issueOperatorLink(shop: Shop, accountId: number): Promise<string> {
  const token = await issueToken(shop, accountId, 'recovery', DAY);
  return publicUrl(shop, DEFAULT_LANGUAGE, withQuery(LINKS.recovery.path, { token }));
}
