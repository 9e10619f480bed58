import type { z } from 'zod';
import { longText } from '../../../common/fields';
import { toSafeHtml } from '../../../platform/html';

/** The schema of a `RichText`: sanitised HTML, also from plain text typed without scripts. */
export function richText(longest = 200_000): z.ZodType<string> {
  return longText(longest).transform(toSafeHtml);
}
