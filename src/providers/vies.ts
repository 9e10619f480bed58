import { z } from 'zod';
import { quoting } from '../common/service-faults';
import { ServiceFailure, parseJsonAnswer, requestService } from './http';

export interface ViesVerdict {
  isValid: boolean;
  name: string;
  requestId: string;
}

/** A buyer is waiting at the order button. */
const TIMEOUT_MS = 4000;
const WITHHELD = '---';

const answerSchema = z.object({
  valid: z.boolean().nullish(),
  name: z.string().nullish(),
  requestIdentifier: z.string().nullish(),
  userError: z.string().nullish(),
  errorWrappers: z.array(z.object({ error: z.string() })).nullish(),
});

/** Numbers carry their country's prefix. Naming the requester earns a consultation number. */
export async function askVies(
  baseUrl: string,
  vatNumber: string,
  requester?: string,
): Promise<ViesVerdict> {
  const answer = await requestService('VIES', `${baseUrl}/check-vat-number`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({
      countryCode: vatNumber.slice(0, 2),
      vatNumber: vatNumber.slice(2),
      requesterMemberStateCode: requester?.slice(0, 2),
      requesterNumber: requester?.slice(2),
    }),
    timeoutMs: TIMEOUT_MS,
  });
  const { data } = answerSchema.safeParse(parseJsonAnswer('VIES', answer));
  // An outage also comes with HTTP 200 and `valid: false`, so the error is read first.
  const code = data?.errorWrappers?.[0]?.error ?? data?.userError ?? 'VALID';
  if (code === 'INVALID' || code === 'INVALID_INPUT')
    return { isValid: false, name: '', requestId: '' };
  if (code !== 'VALID')
    throw new ServiceFailure('VIES', quoting('an error of its own', code.slice(0, 60)));
  if (answer.status !== 200 || typeof data?.valid !== 'boolean')
    throw new ServiceFailure('VIES', `HTTP ${answer.status} without a result`);
  return {
    isValid: data.valid,
    name: data.name === WITHHELD ? '' : (data.name ?? ''),
    requestId: data.requestIdentifier ?? '',
  };
}
