import type { Readable } from 'node:stream';
import type { Phrase } from '../../common/phrases';
import type { Tone } from '../../ui/tone';

/** A message that the next page shows as a toast. */
export interface Notice {
  phrase: Phrase | string;
  tone?: Tone;
  /** Milliseconds on screen; without it, the `usualLife` of its tone. */
  life?: number;
}

export interface Reply<Json = unknown> {
  /** Never set: it lets the compiler hold a call's answer against its description. */
  answers?: Json;
  status: number;
  headers: Record<string, string>;
  body: string | Buffer | Readable;
  notice?: Notice;
  /** A page of secrets, which Back must not bring up again. */
  isShownOnce?: boolean;
  /** The page cache leaves it out, although its route is `cache: true`. */
  isNeverKept?: boolean;
}

export function json<Json>(value: NoInfer<Json>, status = 200): Reply<Json> {
  const headers = { 'Content-Type': 'application/json; charset=utf-8' };
  return { status, headers, body: JSON.stringify(value) };
}

export function content(type: string, body: Reply['body'], status = 200): Reply {
  return { status, headers: { 'Content-Type': type }, body };
}

export function withHeaders<Json>(
  reply: Reply<Json>,
  headers: Record<string, string>,
): Reply<Json> {
  return { ...reply, headers: { ...reply.headers, ...headers } };
}

export function withStatus(reply: Reply, status: number): Reply {
  return { ...reply, status };
}

function locationOf(address: string): string {
  return address.replace(/[^\x21-\x7e]+/g, (text) =>
    encodeURIComponent(Buffer.from(text).toString()),
  );
}

/** 303. The address is used as it is: pass a path of the shop through `visit.href`. */
export function redirect(address: string, notice?: Notice): Reply {
  return { status: 303, headers: { Location: locationOf(address) }, body: '', notice };
}

export function movedTo(address: string): Reply {
  return withStatus(redirect(address), 301);
}

export interface Download {
  name: string;
  type: string;
  body: Reply['body'];
  /** Shown by the browser instead of saved. Only for types that cannot run scripts. */
  isInline?: boolean;
}

export function download({ name, type, body, isInline }: Download): Reply {
  const plainName = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]+/g, '_');
  const fullName = encodeURIComponent(Buffer.from(name).toString()).replace(/['()*]/g, '_');
  const kind = isInline ? 'inline' : 'attachment';
  return withHeaders(content(type, body), {
    'Content-Disposition': `${kind}; filename="${plainName}"; filename*=UTF-8''${fullName}`,
    'Cache-Control': 'no-store',
    'X-Robots-Tag': 'noindex',
  });
}
