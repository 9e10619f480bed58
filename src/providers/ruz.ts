import { z } from 'zod';
import { below, readJsonAnswer, requestService } from './http';

const SERVICE = 'RÚZ';
const TIMEOUT_MS = 3000;
const MOST_RECORDS = 3;

const listSchema = z.object({ id: z.array(z.number().int()) });
const unitSchema = z.object({
  ico: z.string().nullish(),
  dic: z.string().nullish(),
  stav: z.string().nullish(),
});

async function ask<Answer>(schema: z.ZodType<Answer>, url: string): Promise<Answer> {
  const answer = await requestService(SERVICE, url, { timeoutMs: TIMEOUT_MS });
  return readJsonAnswer(SERVICE, schema, answer);
}

/** The DIČ of an IČO, from the register of financial statements. Not every business is in it. */
export async function findInRuz(baseUrl: string, number: string): Promise<string | undefined> {
  const search = `uctovne-jednotky?zmenene-od=2000-01-01&ico=${encodeURIComponent(number)}`;
  const list = await ask(listSchema, below(baseUrl, search));
  for (const id of list.id.slice(-MOST_RECORDS).reverse()) {
    const { ico, dic, stav } = await ask(unitSchema, below(baseUrl, `uctovna-jednotka?id=${id}`));
    if (stav !== 'ZMAZANÉ' && ico === number && dic && /^\d{10}$/.test(dic)) return dic;
  }
  return undefined;
}
