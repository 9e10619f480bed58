/** SAPI-SK 1.0, the interface that Slovak providers of e-invoicing share. */
import { hash } from 'node:crypto';
import { z } from 'zod';
import { MINUTE, SECOND } from '../common/dates';
import { type ServiceFault, quoting } from '../common/service-faults';
import { type ServiceAnswer, ServiceFailure, below, requestService } from './http';

export interface SapiAccess {
  url: string;
  clientId: string;
  clientSecret: string;
}

export interface SapiMetadata {
  documentId: string;
  documentTypeId: string;
  processId: string;
  senderParticipantId: string;
  receiverParticipantId: string;
  creationDateTime: string;
}

export interface SapiDocument {
  key: string;
  metadata: SapiMetadata;
  xml: string;
}

/** A `conflict` says that the key, the number or the XML has been seen before. */
export type SapiOutcome =
  { kind: 'accepted'; id: string } | { kind: 'refused' | 'conflict'; fault: string };

export interface SapiProvider {
  /** For how long a repeat with the same key is sure to count as the same document. */
  remembersFor: number;
  signIn(): Promise<unknown>;
  /** After a `ServiceFailure` nobody knows whether the document arrived. */
  send(document: SapiDocument): Promise<SapiOutcome>;
}

/** The credentials are wrong or locked, or this server's address is not allowed. */
export class SapiRefusal extends ServiceFailure {}

const SERVICE = 'SAPI-SK';
/** ePošťák keeps a key for 24 hours. */
const KEY_MEMORY = 23 * 60 * MINUTE;
const REFUSING_STATUSES = [400, 403, 413, 415, 422];
const LONGEST_QUOTE = 600;

const words = z.coerce.string().nullish().catch(undefined);
const tokenSchema = z.object({
  access_token: z.string().regex(/^[\x21-\x7e]+$/),
  expires_in: z.coerce.number().catch(0),
});
const errorSchema = z.object({
  code: words,
  message: words,
  details: z.array(z.object({ field: words, issue: words })).catch([]),
});
const receiptSchema = z.object({ providerDocumentId: words, documentId: words, status: words });

/** By a clock that is never set. */
const tokens = new Map<string, { token: string; until: number }>();

function bodyOf(answer: ServiceAnswer): Record<string, unknown> {
  try {
    return Object(JSON.parse(answer.body.toString())) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** Some providers nest the error, and some do not. */
function explanationOf(answer: ServiceAnswer): string {
  const body = bodyOf(answer);
  const error = errorSchema.safeParse(body.error).data ?? errorSchema.parse(body);
  const details = error.details.flatMap(({ field, issue }) => [field, issue]);
  const text = [error.code, error.message, ...details].filter(Boolean).join(' ');
  return text.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, LONGEST_QUOTE);
}

function post(url: string, body: object, headers = {}): Promise<ServiceAnswer> {
  return requestService(SERVICE, url, {
    method: 'POST',
    redirect: 'manual',
    headers: { 'Content-Type': 'application/json', Accept: 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** A refusal is not quoted, since it may repeat the secret. */
async function fetchToken(access: SapiAccess): Promise<string> {
  tokens.delete(JSON.stringify(access));
  const answer = await post(below(access.url, 'auth/token'), {
    grant_type: 'client_credentials',
    client_id: access.clientId,
    client_secret: access.clientSecret,
  });
  const { status } = answer;
  if (status === 401) throw new SapiRefusal(SERVICE, 'wrong user name or password');
  if ([400, 403, 423].includes(status)) throw new SapiRefusal(SERVICE, `HTTP ${status}`);
  const { data } = tokenSchema.safeParse(bodyOf(answer));
  if (!data) throw new ServiceFailure(SERVICE, `HTTP ${status} without a result`);
  const until = performance.now() + data.expires_in * SECOND - MINUTE;
  tokens.set(JSON.stringify(access), { token: data.access_token, until });
  return data.access_token;
}

async function tokenOf(access: SapiAccess): Promise<string> {
  const kept = tokens.get(JSON.stringify(access));
  return kept && kept.until > performance.now() ? kept.token : fetchToken(access);
}

function outcomeOf(answer: ServiceAnswer): SapiOutcome {
  const { status } = answer;
  const fault = `HTTP ${status} ${quoting('the document is refused', explanationOf(answer))}`;
  if (status === 409) return { kind: 'conflict', fault };
  if (REFUSING_STATUSES.includes(status)) return { kind: 'refused', fault };
  if (status < 200 || status > 299) throw new ServiceFailure(SERVICE, `HTTP ${status}`);
  const receipt = receiptSchema.parse(bodyOf(answer));
  if (receipt.status?.toUpperCase() === 'REJECTED') return { kind: 'refused', fault };
  const id = receipt.providerDocumentId ?? receipt.documentId;
  if (id) return { kind: 'accepted', id: id.replace(/\p{Cc}/gu, '').slice(0, 255) };
  // A proxy's page of welcome is a 200 too.
  const cause: ServiceFault = `HTTP ${status} without a result`;
  throw new ServiceFailure(SERVICE, cause);
}

async function sendDocument(access: SapiAccess, document: SapiDocument): Promise<SapiOutcome> {
  const { key, metadata, xml } = document;
  const body = {
    metadata,
    payload: xml,
    payloadFormat: 'XML',
    payloadEncoding: 'UTF-8',
    checksum: hash('sha256', xml),
  };
  const sendWith = (token: string): Promise<ServiceAnswer> =>
    post(below(access.url, 'document/send'), body, {
      Authorization: `Bearer ${token}`,
      'X-Peppol-Participant-Id': metadata.senderParticipantId,
      'Idempotency-Key': key,
    });
  const answer = await sendWith(await tokenOf(access));
  return outcomeOf(answer.status === 401 ? await sendWith(await fetchToken(access)) : answer);
}

export function sapiProvider(access: SapiAccess): SapiProvider {
  return {
    remembersFor: KEY_MEMORY,
    signIn: () => tokenOf(access),
    send: (document) => sendDocument(access, document),
  };
}

/** Signs in anew, and sends no document. */
export async function verifySapiAccess(access: SapiAccess): Promise<void> {
  const headers = { Authorization: `Bearer ${await fetchToken(access)}` };
  const url = below(access.url, 'auth/token/status');
  const { status } = await requestService(SERVICE, url, { headers, redirect: 'manual' });
  if (status === 401 || status === 403) throw new SapiRefusal(SERVICE, `HTTP ${status}`);
  // The token has proved the keys, also at a provider that lacks this call.
  if (status >= 500) throw new ServiceFailure(SERVICE, `HTTP ${status}`);
}
