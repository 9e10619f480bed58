import { z } from 'zod';
import { optionalText } from '../../common/fields';
import { LANGUAGES, type Language } from '../../common/markets';
import { ownPath } from '../../common/paths';

export function textsOf<Text>(
  text: z.ZodType<Text>,
): z.ZodType<Partial<Record<Language, Text | null | undefined>> | undefined> {
  return z.partialRecord(z.enum(LANGUAGES), text.nullish()).optional();
}

export const SCHEDULE_FIELDS = {
  visible: z.boolean(),
  starts_at: z.number().int().nullable(),
  ends_at: z.number().int().nullable(),
};

function isLink(url: string): boolean {
  return url === '' || Boolean(ownPath(url)) || (/^https?:\/\/\S+$/.test(url) && URL.canParse(url));
}

/** A path of the shop, a web address, or nothing. */
export function optionalLink(): z.ZodType<string> {
  return optionalText(500).refine(isLink, 'content.errors.link');
}
