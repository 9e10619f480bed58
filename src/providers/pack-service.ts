import { z } from 'zod';
import { checkbox, decimal, id, optional, optionalText, requiredText } from '../common/fields';
import { withQuery } from '../common/paths';
import type { BranchJson } from '../common/pickup';
import { ServiceFailure, readJsonAnswer, requestService } from './http';

const SERVICE = 'Pickup service';
const TIMEOUT_MS = 8000;

const degrees = optional(decimal(-180, 180)).transform((value) => value ?? null);

const branch = z.object({
  id: requiredText(64),
  code: optional(requiredText(64)),
  name: requiredText(500),
  place: optionalText(500),
  active: checkbox(),
  address: z.object({
    latitude: degrees,
    longitude: degrees,
    street: optionalText(500),
    city: optionalText(500),
    zip: optionalText(20),
    country: optional(requiredText(2)).catch(undefined),
  }),
  openingHoursCompact: z.array(z.string()).catch([]),
  creditCardPayment: checkbox(),
  company: z.object({ id: id() }).optional().catch(undefined),
  cashOnDelivery: optional(checkbox()).catch(undefined),
  maxWeight: optional(decimal(0, 10_000)),
});

/** Undefined for a 404. */
async function ask<Answer>(url: string, schema: z.ZodType<Answer>): Promise<Answer | undefined> {
  const answer = await requestService(SERVICE, url, { timeoutMs: TIMEOUT_MS });
  return answer.status === 404 ? undefined : readJsonAnswer(SERVICE, schema, answer);
}

export function fetchOutsideBranch(
  baseUrl: string,
  branchId: string,
): Promise<BranchJson | undefined> {
  const segment = encodeURIComponent(Buffer.from(branchId).toString());
  return ask(`${baseUrl}/api/v1/branches/${segment}.json`, branch);
}

export async function searchOutsideBranches(
  baseUrl: string,
  query: Record<string, string | number>,
): Promise<BranchJson[]> {
  const branches = await ask(withQuery(`${baseUrl}/api/v1/branches.json`, query), z.array(branch));
  if (!branches) throw new ServiceFailure(SERVICE, 'HTTP 404');
  return branches;
}
