import { hash } from 'node:crypto';
import { FORM_KEY } from '../../common/forms';
import { isKeySpent } from '../../platform/form-sendings';
import { randomToken } from '../../platform/tokens';
import { type Reply, withHeaders } from './reply';
import type { Visit } from './visit';

/** As `PostForm` renders it. */
const FIELD = `<input type="hidden" name="${FORM_KEY}"`;
const BLANK_FIELD = `${FIELD}/>`;
const KEYED_TAG = /^W\/"([\w-]+)\.([0-9a-f]{32})"$/;

/** The key of the browser's own copy of this page, while that copy is still good to send. */
async function keyInBrowser({ request, shop }: Visit, digest: string): Promise<string | undefined> {
  const [, shownDigest, key] = KEYED_TAG.exec(request.headers['if-none-match'] ?? '') ?? [];
  return key && shownDigest === digest && !(await isKeySpent(shop, key)) ? key : undefined;
}

function withKeyInFields(page: Buffer, key: string): Buffer {
  const field = Buffer.from(`${FIELD} value="${key}"/>`);
  const parts = [];
  let from = 0;
  for (let at = page.indexOf(BLANK_FIELD); at >= 0; at = page.indexOf(BLANK_FIELD, from)) {
    parts.push(page.subarray(from, at), field);
    from = at + BLANK_FIELD.length;
  }
  return Buffer.concat([...parts, page.subarray(from)]);
}

/**
 * Gives a page's forms their one-time key. It goes in after rendering, so that views and islands
 * need not carry it, and the ETag can tell the page from its key.
 */
export async function withFormKey(visit: Visit, reply: Reply, given?: string): Promise<Reply> {
  const { body } = reply;
  if (typeof body !== 'string' || !body.includes(BLANK_FIELD)) return reply;
  return withKeyInPage(visit, reply, Buffer.from(body), given);
}

/** The same for a page that is bytes already, which serve both the digest and the wire. */
export async function withKeyInPage(
  visit: Visit,
  reply: Reply,
  page: Buffer,
  given?: string,
): Promise<Reply> {
  if (!page.includes(BLANK_FIELD)) return { ...reply, body: page };
  const digest = hash('sha1', page, 'base64url');
  const key = given ?? (await keyInBrowser(visit, digest)) ?? randomToken();
  const keyed = { ...reply, body: withKeyInFields(page, key) };
  return reply.status === 200 ? withHeaders(keyed, { ETag: `W/"${digest}.${key}"` }) : keyed;
}
