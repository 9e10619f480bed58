import { z } from 'zod';
import { LANGUAGES, type Language } from '../../common/markets';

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
