import { localPath } from '../../src/common/markets';
import type { RefusalJson } from '../../src/web/api/shapes';
import { pageLanguage } from './page';
import { offlineText, showToast } from './toasts';

/** A refused or failed call. Its message is in the visitor's language. */
export class CallFailure extends Error {
  // Real fields would bring the compiler's helpers for older browsers into every first view.
  declare readonly status: number;
  declare readonly refusal: RefusalJson;

  constructor(status: number, refusal: RefusalJson) {
    super(refusal.message);
    this.status = status;
    this.refusal = refusal;
  }
}

const TIMEOUT_MS = 60_000;
let running = 0;
let hideProgress: ReturnType<typeof setTimeout> | undefined;

function showProgress(state: 'busy' | 'done' | 'failed'): void {
  const bar = document.getElementById('progress');
  running += state === 'busy' ? 1 : -1;
  if (!bar || (state === 'done' && running > 0)) return;
  clearTimeout(hideProgress);
  bar.dataset.state = state;
  if (state === 'busy') return;
  hideProgress = setTimeout(() => delete bar.dataset.state, state === 'failed' ? 1500 : 250);
}

function connectionFailure(status = 0): CallFailure {
  const message = offlineText();
  return new CallFailure(status, { code: 'offline', message, errors: [message], fields: {} });
}

async function request(url: string, init: RequestInit): Promise<string> {
  showProgress('busy');
  try {
    // Safari 15 has no such signal, and waits for as long as it sees fit.
    const response = await fetch(url, { signal: AbortSignal.timeout?.(TIMEOUT_MS), ...init });
    const text = await response.text();
    if (!response.ok) {
      if (!text.startsWith('{')) throw connectionFailure(response.status);
      throw new CallFailure(response.status, JSON.parse(text) as RefusalJson);
    }
    showProgress('done');
    return text;
  } catch (error) {
    showProgress('failed');
    throw error instanceof CallFailure ? error : connectionFailure();
  }
}

function encode(body: object | undefined): RequestInit {
  if (!(body instanceof FormData)) {
    return body
      ? { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } }
      : {};
  }
  const hasFile = [...body.values()].some((value) => value instanceof File);
  return { body: hasFile ? body : new URLSearchParams([...body] as [string, string][]) };
}

/**
 * Calls a path such as `/api/cart` in the page's language: a POST when there is a body.
 * Sent again with the same `key` and body, it has no second effect.
 */
export async function call<Answer>(
  path: string,
  body?: object,
  method?: string,
  key?: string,
): Promise<Answer> {
  const init = { method: method ?? (body ? 'POST' : 'GET'), ...encode(body) };
  if (key) init.headers = { ...init.headers, 'Idempotency-Key': key };
  return JSON.parse(await request(localPath(pageLanguage(), path), init)) as Answer;
}

/** The changing part of the page at this address, rendered by the server. */
export function fetchFragment(url: string): Promise<string> {
  return request(url, { headers: { 'X-Fragment': '1' }, cache: 'no-store' });
}

/** For `.catch`: tells the visitor what went wrong. Anything but a failed call is thrown on. */
export function showFailure(error: unknown): void {
  if (!(error instanceof CallFailure)) throw error;
  showToast(error.refusal.errors[0] ?? error.message, { tone: 'danger' });
}
