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

/**
 * Gives a page's forms their one-time key. It goes in after rendering, so that views and islands
 * need not carry it, and the ETag can tell the page from its key.
 */
export async function withFormKey(visit: Visit, reply: Reply, given?: string): Promise<Reply> {
  const { body } = reply;
  if (typeof body !== 'string' || !body.includes(BLANK_FIELD)) return reply;
  const digest = hash('sha1', body, 'base64url');
  const key = given ?? (await keyInBrowser(visit, digest)) ?? randomToken();
  const keyed = { ...reply, body: body.replaceAll(BLANK_FIELD, `${FIELD} value="${key}"/>`) };
  return reply.status === 200 ? withHeaders(keyed, { ETag: `W/"${digest}.${key}"` }) : keyed;
}
