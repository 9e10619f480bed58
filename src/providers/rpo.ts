import { z } from 'zod';
import type { RegisteredCompany } from '../common/companies';
import { readJsonAnswer, requestService } from './http';

/** An ordinary search can take eight seconds. */
const TIMEOUT_MS = 10_000;

const dated = z.object({ validTo: z.string().nullish() });
const datedValue = dated.extend({ value: z.string() });

const addressSchema = dated.extend({
  street: z.string().nullish(),
  regNumber: z.coerce.number().nullish(),
  buildingNumber: z.coerce.string().nullish(),
  postalCodes: z.array(z.string()).nullish(),
  municipality: z.object({ value: z.string() }).nullish(),
});

const searchSchema = z.object({
  results: z.array(
    z.object({
      identifiers: z.array(datedValue).default([]),
      fullNames: z.array(datedValue).default([]),
      addresses: z.array(addressSchema).default([]),
      termination: z.string().nullish(),
    }),
  ),
});

/** Names and addresses are histories. */
function currentOf<Entry extends z.infer<typeof dated>>(history: Entry[] = []): Entry | undefined {
  return history.find((entry) => !entry.validTo);
}

/** The Slovak register of legal entities. A company that has ended is not found. */
export async function findInRpo(
  baseUrl: string,
  number: string,
): Promise<RegisteredCompany | undefined> {
  const url = `${baseUrl}/search?identifier=${number}`;
  const answer = await requestService('RPO', url, { timeoutMs: TIMEOUT_MS });
  const data = readJsonAnswer('RPO', searchSchema, answer);
  const entity = data.results.find(
    ({ identifiers, termination }) =>
      !termination && identifiers.some(({ value }) => value === number),
  );
  const name = currentOf(entity?.fullNames)?.value;
  if (!name) return undefined;
  const address = currentOf(entity?.addresses);
  const town = address?.municipality?.value ?? '';
  const house = [address?.regNumber, address?.buildingNumber].filter(Boolean).join('/');
  return {
    name,
    street: `${address?.street || town} ${house}`.trim(),
    town,
    zip: address?.postalCodes?.[0] ?? '',
    country: 'sk',
    vatNumber: '',
  };
}
