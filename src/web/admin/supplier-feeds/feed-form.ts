import { z } from 'zod';
import {
  asNumber,
  decimal,
  integer,
  listOf,
  longText,
  optionalText,
  parseFields,
  quantity,
  requiredText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { invalidFields } from '../../../common/refusal';
import {
  FEED_FIELDS,
  FEED_HOURS,
  type FeedMap,
  type FeedRules,
  MATCH_KEYS,
  NEW_GOODS,
  ROUNDINGS,
  TAKEN_FIELDS,
  USUAL_RULES,
  VANISHED_GOODS,
} from '../../../common/supplier-feeds';
import { guessRules } from '../../../formats/supplier-feeds';
import type { FeedDraft, SupplierFeed } from '../../../shop/supplier-feeds';

const MOST_STOCK = 1_000_000;

export const FEED_FORM = z.object({
  name: requiredText(100),
  address: requiredText(2000),
  username: optionalText(),
  password: optionalText(),
  hours: z.preprocess(asNumber, z.literal(FEED_HOURS)),
});

const RULES_FORM = z.object({
  matchBy: z.enum(MATCH_KEYS),
  take: listOf(z.enum(TAKEN_FIELDS)),
  inStock: quantity(1, MOST_STOCK),
  words: longText(),
  currency: z.enum(['EUR', 'CZK']),
  vat: z.enum(['gross', 'net']),
  markup: decimal(-90, 1000),
  rounding: z.enum(ROUNDINGS),
  newGoods: z.enum(NEW_GOODS),
  vanished: z.enum(VANISHED_GOODS),
  mostPriceMove: integer(1, 1000),
  mostShrink: integer(1, 99),
});

const CHOSEN_ELEMENTS = z.object(
  Object.fromEntries(
    ['item', ...FEED_FIELDS.map((field) => `map_${field}`)].map((name) => [name, optionalText()]),
  ),
);

/** Lines such as `na ceste = 0`. */
function parseWords(text: string): FeedRules['words'] {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => {
    const [, word = '', figure = ''] = /^(.+)=([^=]+)$/.exec(line) ?? [];
    const amount = Number(asNumber(figure));
    if (word.trim() && amount >= 0 && amount <= MOST_STOCK) return [word.trim(), amount];
    throw invalidFields({ words: { key: 'admin-supplier-feeds.badWord', values: { line } } });
  });
}

/** The form has its second part only once the file has been read. */
export function draftOf(input: z.infer<typeof FEED_FORM>, body: FormValues): FeedDraft {
  if (body['matchBy'] === undefined) return input;
  const { vat, words, ...plain } = parseFields(RULES_FORM, body);
  const chosen = parseFields(CHOSEN_ELEMENTS, body);
  const map: FeedMap = {};
  for (const field of FEED_FIELDS) if (chosen[`map_${field}`]) map[field] = chosen[`map_${field}`];
  const rules = { ...plain, map, isNet: vat === 'net', words: parseWords(words) };
  return { ...input, item: chosen['item'] || undefined, rules };
}

/** Never with the password. */
export function valuesOf({
  name,
  address,
  username,
  hours,
  item,
  ...feed
}: SupplierFeed): FormValues {
  const names = feed.outline?.fields.map((field) => field.name) ?? [];
  const { map, isNet, words, ...plain } = feed.rules ?? { ...USUAL_RULES, ...guessRules(names) };
  return {
    ...{ name, address, username, hours, item, ...plain },
    ...Object.fromEntries(FEED_FIELDS.map((field) => [`map_${field}`, map[field] ?? ''])),
    vat: isNet ? 'net' : 'gross',
    words: words.map(([word, amount]) => `${word} = ${amount}`).join('\n'),
  };
}
