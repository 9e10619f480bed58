import { lookup } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { type LookupFunction, isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { readRetryAfter } from '../common/retry-after';

export class DownloadFailure extends Error {
  constructor(
    cause: string,
    /** Trying again later may help. */
    readonly mayPass: boolean,
    readonly retryAfterMs = 0,
  ) {
    super(cause);
  }
}

export interface DownloadLimits {
  maxBytes: number;
  timeoutMs: number;
  maxRedirects: number;
  isAllowed(ipAddress: string): boolean;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** False for loopback, private, link-local, reserved and tunnelled addresses. */
export function isPublicAddress(ipAddress: string): boolean {
  if (!isIP(ipAddress)) return false;
  const address = ipaddr.process(ipAddress);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

const LIMITS: DownloadLimits = {
  maxBytes: 15_000_000,
  timeoutMs: 20_000,
  maxRedirects: 3,
  isAllowed: isPublicAddress,
};

const HEADERS = { 'user-agent': 'Jarmok', accept: 'image/webp,image/jpeg,image/png,image/*;q=0.5' };

function privateAddress(): DownloadFailure {
  return new DownloadFailure('the address is not public', false);
}

/** The socket connects to the very addresses checked here, so a second answer cannot differ. */
function guardedLookup({ isAllowed }: DownloadLimits): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      done(addresses.every(isAllowed) ? null : privateAddress(), found, family);
    });
  };
}

function request(url: URL, limits: DownloadLimits, signal: AbortSignal): Promise<IncomingMessage> {
  if (!['http:', 'https:'].includes(url.protocol)) {
    throw new DownloadFailure('not a web address', false);
  }
  // A host given as a number is connected to without a lookup.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) && !limits.isAllowed(host)) throw privateAddress();
  const client = url.protocol === 'https:' ? https : http;
  const options = { agent: false, headers: HEADERS, lookup: guardedLookup(limits), signal };
  return new Promise((resolve, reject) => client.get(url, options, resolve).on('error', reject));
}

async function readBody(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of response as AsyncIterable<Buffer>) {
    size += part.length;
    if (size > maxBytes) throw new DownloadFailure('the file is too large', false);
    parts.push(part);
  }
  return Buffer.concat(parts);
}

async function follow(start: URL, limits: DownloadLimits, signal: AbortSignal): Promise<Buffer> {
  let url = start;
  for (let redirects = 0; redirects <= limits.maxRedirects; redirects += 1) {
    const response = await request(url, limits, signal);
    const { statusCode: status = 0, headers } = response;
    if (status === 200) return readBody(response, limits.maxBytes);
    response.destroy();
    if (status < 300 || status >= 400 || !headers.location) {
      const mayPass = status >= 500 || status === 429;
      throw new DownloadFailure(`HTTP ${status}`, mayPass, readRetryAfter(status, headers));
    }
    url = new URL(headers.location, url);
  }
  throw new DownloadFailure('too many redirects', false);
}

/** Fetches an address that a file named, and so is not trusted. */
export async function downloadPicture(
  address: string,
  ownLimits: Partial<DownloadLimits> = {},
): Promise<Buffer> {
  const limits = { ...LIMITS, ...ownLimits };
  const signal = AbortSignal.timeout(limits.timeoutMs);
  try {
    return await follow(new URL(address), limits, signal);
  } catch (error) {
    if (error instanceof DownloadFailure) throw error;
    throw new DownloadFailure(signal.aborted ? 'no answer in time' : 'no connection', true);
  }
}
