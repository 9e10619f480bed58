import { formatDate } from '../../common/dates';
import type { Letter, Wording } from '../../common/letters';
import { type Language, marketOf } from '../../common/markets';
import { formatMoney } from '../../common/money';
import type { PhraseValues, Translate } from '../../common/phrases';
import { selectTexts, translator } from '../../platform/translations';
import type { Shop } from '../shop';
import { type WordedMail, placeholdersIn, subjectOf } from './worded-mails';
import { applyWording } from './wordings';

/** `t` speaks the language of the staff member, who is the sample's reader. */
export function sampleValues(shop: Shop, t: Translate, language: Language): PhraseValues {
  const money = formatMoney(24_900, marketOf(language).currency, language);
  return {
    shop: shop.settings['shop.name'],
    number: '1024',
    invoice: '1024',
    customer: 'Jana',
    name: t('admin-mail.sampleProduct'),
    day: formatDate(shop.clock.now()),
    total: money,
    amount: money,
    price: money,
  };
}

/** The mail's heading and first sentence with made-up values, between the owner's words. */
export function sampleLetter(
  shop: Shop,
  reader: { email: string; t: Translate },
  { mail, language, wording }: { mail: WordedMail; language: Language; wording: Wording },
): Letter {
  const base = mail.key.replace(/\.subject$/, '');
  const texts = selectTexts(language, [base]);
  const unknown = placeholdersIn(Object.values(texts).join()).map((name) => [name, '…'] as const);
  const values = { ...Object.fromEntries(unknown), ...sampleValues(shop, reader.t, language) };
  const t = translator(language);
  const textOf = (part: string): string | undefined =>
    texts[`${base}.${part}`] && t(`${base}.${part}`, values);
  const intro = textOf('intro') ?? textOf('text');
  const letter: Letter = {
    to: reader.email,
    language,
    ...subjectOf(language, mail.key, values),
    heading: textOf('heading') ?? t(mail.key, values),
    blocks: [
      ...(intro ? [{ kind: 'paragraph' as const, text: intro }] : []),
      { kind: 'note', text: reader.t('admin-mail.fixedPart') },
    ],
  };
  return applyWording(shop, letter, wording);
}
