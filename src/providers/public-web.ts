/** Requests to addresses that a user or a file has named, and which so are not trusted. */
import { lookup } from 'node:dns';
import http, { type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { type LookupFunction, isIP } from 'node:net';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import ipaddr from 'ipaddr.js';
import { readRetryAfter } from '../common/retry-after';

const CAUSES = {
  notPublic: 'the address is not public',
  notWeb: 'not a web address',
  tooLarge: 'the file is too large',
  redirects: 'too many redirects',
  tooSlow: 'no answer in time',
  noConnection: 'no connection',
};

export class DownloadFailure extends Error {
  /** A name for the cause, or the HTTP status. */
  reason?: keyof typeof CAUSES | number;

  constructor(
    cause: string,
    /** Trying again later may help. */
    readonly mayPass: boolean,
    readonly retryAfterMs = 0,
  ) {
    super(cause);
  }
}

function failure(reason: keyof typeof CAUSES, mayPass = false): DownloadFailure {
  return Object.assign(new DownloadFailure(CAUSES[reason], mayPass), { reason });
}

export interface PublicRequest {
  isAllowed: (ipAddress: string) => boolean;
  signal: AbortSignal;
  headers?: OutgoingHttpHeaders;
  /** Makes it a POST. */
  body?: string;
}

export interface DownloadRules extends Pick<PublicRequest, 'isAllowed' | 'headers'> {
  /** Once it is unpacked. */
  maxBytes: number;
  timeoutMs: number;
  maxRedirects: number;
  /** A header that no other host than the first gets to see. */
  authorization?: string;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** False for loopback, private, link-local, reserved and tunnelled addresses. */
export function isPublicAddress(ipAddress: string): boolean {
  if (!isIP(ipAddress)) return false;
  const address = ipaddr.process(ipAddress);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** The socket connects to the very addresses checked here, so a second answer cannot differ. */
function guardedLookup(isAllowed: PublicRequest['isAllowed']): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      done(addresses.every(isAllowed) ? null : failure('notPublic'), found, family);
    });
  };
}

/** One request, which follows no redirect. */
export async function requestPublic(url: URL, request: PublicRequest): Promise<IncomingMessage> {
  const { isAllowed, signal, headers, body } = request;
  if (!['http:', 'https:'].includes(url.protocol)) throw failure('notWeb');
  // A host given as a number is connected to without a lookup.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) && !isAllowed(host)) throw failure('notPublic');
  const client = url.protocol === 'https:' ? https : http;
  const options = {
    method: body === undefined ? 'GET' : 'POST',
    agent: false,
    headers: { 'user-agent': 'Jarmok', ...headers },
    lookup: guardedLookup(isAllowed),
    signal,
  };
  return new Promise((resolve, reject) => {
    client.request(url, options, resolve).on('error', reject).end(body);
  });
}

/** The same place, or the same host once it has moved to HTTPS. */
export function sharesCredentials(first: URL, next: URL): boolean {
  const isUpgrade = next.protocol === 'https:' && !first.port && next.host === first.host;
  return next.origin === first.origin || isUpgrade;
}

async function follow(
  start: URL,
  rules: DownloadRules,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { isAllowed, authorization } = rules;
  let url = start;
  for (let redirects = 0; redirects <= rules.maxRedirects; redirects += 1) {
    const secret = authorization && sharesCredentials(start, url) ? { authorization } : {};
    const sent = { ...rules.headers, ...secret };
    const response = await requestPublic(url, { isAllowed, signal, headers: sent });
    const { statusCode: status = 0, headers } = response;
    if (status === 200) return response;
    response.destroy();
    if (status < 300 || status >= 400 || !headers.location) {
      const mayPass = status >= 500 || status === 429;
      const refusal = new DownloadFailure(
        `HTTP ${status}`,
        mayPass,
        readRetryAfter(status, headers),
      );
      throw Object.assign(refusal, { reason: status });
    }
    url = new URL(headers.location, url);
  }
  throw failure('redirects');
}

function unpacked(response: IncomingMessage): AsyncIterable<Buffer> {
  const { 'content-encoding': encoding = '', 'content-type': type = '' } = response.headers;
  if (!/gzip/i.test(encoding + type)) return response;
  // A failure of the response destroys the last stream, so it surfaces in the reader's loop.
  return pipeline(response, createGunzip(), () => undefined);
}

/** The file, a part at a time. Whatever goes wrong on the way is a `DownloadFailure`. */
export async function* downloadPublic(
  address: string,
  rules: DownloadRules,
): AsyncGenerator<Buffer> {
  const signal = AbortSignal.timeout(rules.timeoutMs);
  let size = 0;
  try {
    for await (const part of unpacked(await follow(new URL(address), rules, signal))) {
      size += part.length;
      if (size > rules.maxBytes) throw failure('tooLarge');
      yield part;
    }
  } catch (error) {
    if (error instanceof DownloadFailure) throw error;
    throw failure(signal.aborted ? 'tooSlow' : 'noConnection', true);
  }
}
