import { z } from 'zod';
import { flag, money, named, text, whole } from '../api/shapes';

export const PRODUCT_OPTION = named('ProductOption', {
  id: whole,
  name: text,
  required: flag,
  max_length: whole.nullable().describe('Of a typed text; null for an option with choices'),
  surcharge: money.describe('For a typed text'),
  choices: z.array(z.object({ id: whole, name: text, surcharge: money })),
});

export const CHOSEN_OPTION = named('ChosenOption', {
  id: whole.describe('Of the option'),
  name: text,
  choice: whole.nullable().describe('Null for a typed text'),
  value: text,
  surcharge: money.describe('With VAT. The line’s price includes it'),
});

export type ProductOptionJson = z.infer<typeof PRODUCT_OPTION>;
export type ChosenOptionJson = z.infer<typeof CHOSEN_OPTION>;
