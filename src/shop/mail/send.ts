import { DAY } from '../../common/dates';
import type { Letter, Letterhead } from '../../common/letters';
import { type Language, localPath } from '../../common/markets';
import { shorten } from '../../common/text';
import { defineJob, queueJob } from '../../platform/jobs';
import { companyTown } from '../settings';
import type { Shop } from '../shop';
import { type Resending, keepMail } from './kept-mail';
import { isMailWaiting, smtpUrlOf } from './mail-server';
import { inOwnersWords } from './wordings';

/** The full address of a page, for mails, feeds and outside services. */
export function publicUrl(shop: Shop, language: Language, path: string): string {
  return shop.env.baseUrl + localPath(language, path);
}

export function letterheadOf(shop: Shop, language: Language): Letterhead {
  const { settings } = shop;
  const town = companyTown(settings);
  const company = [settings['company.name'], settings['company.street'], town];
  const contacts = [settings['shop.email'], settings['shop.phone']];
  return {
    name: settings['shop.name'],
    email: settings['mail.from'] || settings['shop.email'],
    replyTo: settings['mail.from'] ? settings['shop.email'] : undefined,
    url: publicUrl(shop, language, '/'),
    accent: settings['shop.accent'],
    footer: [company.filter(Boolean).join(', '), contacts.filter(Boolean).join(' · ')].filter(
      Boolean,
    ),
  };
}

async function deliver(shop: Shop, letter: Letter): Promise<void> {
  await shop.mailer.send(
    await inOwnersWords(shop, letter),
    letterheadOf(shop, letter.language),
    smtpUrlOf(shop),
  );
}

/** For a job that composes its own letter, such as one with a PDF. Elsewhere use `queueLetter`. */
export async function sendLetter(shop: Shop, letter: Letter, later: Resending): Promise<void> {
  // An order taken in person may have no address.
  if (!letter.to) return;
  if (isMailWaiting(shop)) await keepMail(shop, letter.to, later);
  await deliver(shop, letter);
}

/** `filed` means that there is no mail server, and the letter is in the data folder. */
export type MailOutcome = { kind: 'sent' | 'filed' } | { kind: 'failed'; reason: string };

/** For staff who wait to hear what became of the letter. */
export async function trySending(shop: Shop, letter: Letter): Promise<MailOutcome> {
  try {
    await deliver(shop, letter);
    return { kind: smtpUrlOf(shop) ? 'sent' : 'filed' };
  } catch (error) {
    return { kind: 'failed', reason: shorten((error as Error).message, 300) };
  }
}

type QueuedLetter = Omit<Letter, 'attachments'> & { usefulFor?: number };

function sendQueuedLetter(shop: Shop, letter: QueuedLetter): Promise<void> {
  const { usefulFor = 14 * DAY } = letter;
  return sendLetter(shop, letter, { job: 'mail.send', payload: letter, usefulFor });
}

export const mailSendJob = defineJob('mail.send', sendQueuedLetter, { outward: true });

export async function queueLetter(shop: Shop, letter: QueuedLetter): Promise<void> {
  await queueJob(shop, 'mail.send', letter);
}
