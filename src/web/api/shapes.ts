/** The parts that answers are made of. */
import { z } from 'zod';
import { COUNTRY_CODES } from '../../common/markets';
import { SALE_UNITS } from '../../common/measures';
import { TAX_REGIMES } from '../../common/vat';

export const text = z.string();
export const whole = z.int();
export const flag = z.boolean();
export const money = z.number().describe('Major units');
export const quantity = z.number().describe('In the product’s unit, with up to three decimals');
export const saleUnit = z.enum(SALE_UNITS).describe('What the price and the quantity are in');
export const day = z.iso.date();
export const moment = z.iso.datetime({ offset: true });
export const countryCode = z.enum(COUNTRY_CODES);
export const currencyCode = z.enum(['EUR', 'CZK']);
export const taxRegime = z.enum(TAX_REGIMES);

/** The document lists it once under this name, and refers to it wherever it is used. */
export function named<Shape extends z.core.$ZodLooseShape>(
  id: string,
  shape: Shape,
): z.ZodObject<Shape> {
  return z.object(shape).meta({ id });
}

export function list<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: typeof whole }> {
  return z.object({ items: z.array(item), total: whole });
}

/** Every record of the back office's API ends with these. */
export const STAMP = { deleted: z.literal(false), updated_at: moment };

/** A page of one of that API's lists. `key` is the field by which a deleted record is still named. */
export function feedPage(item: z.ZodType, key: z.core.$ZodLooseShape): z.ZodType {
  const deleted = z.object({ ...key, deleted: z.literal(true), updated_at: moment });
  return z.object({
    items: z.array(z.union([item, deleted])),
    next: text.nullable().describe('The `cursor` of the next page; null on the last'),
    resume: text.describe('The `cursor` that later gives whatever follows this page'),
  });
}

export const DONE = named('Done', { success: z.literal(true) });
export const DONE_WITH_MESSAGE = named('DoneWithMessage', { ...DONE.shape, message: text });
export const PICTURE = named('Picture', { file: text, width: whole, height: whole });

export const REFUSAL = named('Refusal', {
  code: text.describe('For programs, such as `invalid` or `stock_excess`'),
  message: text.describe('In the language of the address'),
  errors: z.array(text),
  fields: z.record(text, text).describe('The first fault of each field, by its name'),
});

export type RefusalJson = z.infer<typeof REFUSAL>;
