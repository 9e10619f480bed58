import { z } from 'zod';
import type { RegisteredCompany } from '../common/companies';
import { readJsonAnswer, requestService } from './http';

const TIMEOUT_MS = 4000;

const part = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ''));

const subjectSchema = z.object({
  ico: z.string(),
  obchodniJmeno: z.string(),
  dic: part,
  dicSkDph: part,
  sidlo: z
    .object({
      nazevUlice: part,
      nazevCastiObce: part,
      nazevObce: part,
      cisloDomovni: part,
      cisloOrientacni: part,
      cisloOrientacniPismeno: part,
      psc: part,
    })
    .nullish(),
});

function streetOf(seat: z.infer<typeof subjectSchema>['sidlo']): string {
  if (!seat) return '';
  const numbers = [seat.cisloDomovni, seat.cisloOrientacni + seat.cisloOrientacniPismeno];
  // A village has no street names: its houses are numbered within the village.
  const place = seat.nazevUlice || seat.nazevCastiObce || seat.nazevObce;
  return `${place} ${numbers.filter(Boolean).join('/')}`.trim();
}

/** A member of a VAT group buys under the group's number. Other companies may have `N/A` there. */
function vatNumberOf({ dic, dicSkDph }: z.infer<typeof subjectSchema>): string {
  const [digits] = /\d{8,10}$/.exec(dicSkDph) ?? [];
  return digits ? `CZ${digits}` : dic;
}

/** The Czech register of economic subjects. */
export async function findInAres(
  baseUrl: string,
  number: string,
): Promise<RegisteredCompany | undefined> {
  const url = `${baseUrl}/ekonomicke-subjekty/${number}`;
  const answer = await requestService('ARES', url, { timeoutMs: TIMEOUT_MS });
  if (answer.status === 404 || answer.body.includes('"NENALEZENO"')) return undefined;
  const data = readJsonAnswer('ARES', subjectSchema, answer);
  if (data.ico !== number) return undefined;
  return {
    name: data.obchodniJmeno,
    street: streetOf(data.sidlo),
    town: data.sidlo?.nazevObce ?? '',
    zip: data.sidlo?.psc ?? '',
    country: 'cz',
    vatNumber: vatNumberOf(data),
  };
}
