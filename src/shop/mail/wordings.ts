/** The owner's words go around a letter's own blocks, so nothing that the law asks for can go. */
import type { Letter, LetterBlock, Wording } from '../../common/letters';
import type { Language } from '../../common/markets';
import type { Phrase, PhraseValues } from '../../common/phrases';
import { type FieldErrors, invalidFields } from '../../common/refusal';
import type { Shop } from '../shop';
import type { WordedMail } from './worded-mails';

const PARTS = ['subject', 'opening', 'closing'] as const;

/** A placeholder, or what is left of one that lacks a bracket. */
const BRACKETED = /\{[^{}\n]*\}|\{[^{}\s]*|[^{}\s]*\}/g;

export async function loadWording(
  { db }: Shop,
  mail: string,
  language: Language,
): Promise<Wording> {
  const stored = await db('mail_wordings')
    .where({ mail, language })
    .first('subject', 'opening', 'closing');
  return stored ?? { subject: '', opening: '', closing: '' };
}

export function listOwnWordings({ db }: Shop): Promise<{ mail: string; language: Language }[]> {
  return db('mail_wordings').select('mail', 'language');
}

function faultOf(text: string, { placeholders }: WordedMail): Phrase | undefined {
  const known = placeholders.map((name) => `{${name}}`);
  const unknown = text.match(BRACKETED)?.find((each) => !known.includes(each));
  if (!unknown) return undefined;
  return { key: 'admin-mail.unknown', values: { name: unknown, known: known.join(', ') } };
}

export function checkWording(mail: WordedMail, wording: Wording): void {
  const faults: FieldErrors = {};
  for (const part of PARTS) {
    const fault = faultOf(wording[part], mail);
    if (fault) faults[part] = fault;
  }
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
}

export async function saveWording(
  { db }: Shop,
  mail: WordedMail,
  language: Language,
  wording: Wording,
): Promise<void> {
  checkWording(mail, wording);
  const key = { mail: mail.key, language };
  if (PARTS.every((part) => wording[part] === '')) {
    await db('mail_wordings').where(key).delete();
    return;
  }
  await db('mail_wordings')
    .insert({ ...key, ...wording })
    .onConflict(['mail', 'language'])
    .merge();
}

export function applyWording(shop: Shop, letter: Letter, wording: Wording): Letter {
  const { template, ...rest } = letter;
  const values: PhraseValues = { ...template?.values, shop: shop.settings['shop.name'] };
  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (_whole, name: string) => String(values[name] ?? '')).trim();
  const paragraphs = (text: string): LetterBlock[] =>
    fill(text) ? [{ kind: 'paragraph', text: fill(text) }] : [];
  return {
    ...rest,
    subject: fill(wording.subject) || letter.subject,
    blocks: [...paragraphs(wording.opening), ...letter.blocks, ...paragraphs(wording.closing)],
  };
}

/** No other language stands in: a Slovak greeting would only puzzle the reader of a Hungarian mail. */
export async function inOwnersWords(shop: Shop, letter: Letter): Promise<Letter> {
  if (!letter.template) return letter;
  return applyWording(shop, letter, await loadWording(shop, letter.template.key, letter.language));
}
