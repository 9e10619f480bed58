import { hash } from 'node:crypto';
import { startFakeService } from '../support/fake-service';

export const SECRET = 'sk_test_secret';

const error = (status, code, message) => ({ status, body: { error: { code, message } } });

/** The connection closes before the promised body has come. */
const LOST = { status: 202, headers: { 'content-length': '99', connection: 'close' }, body: '{' };

/** Each gets the function that takes the document in, and may call it or not. */
export const TROUBLES = {
  lost: (take) => take() && LOST,
  crashBefore: () => ({ status: 500 }),
  crashAfter: (take) => take() && { status: 500 },
  busy: () => error(429, 'SAPI-RATE', 'Too many requests'),
  welcomePage: () => ({ body: '<h1>Welcome</h1>' }),
  expiredToken: () => error(401, 'SAPI-AUTH', 'Expired'),
  conflict: () => error(409, 'SAPI-DOC-018', 'The number exists'),
  invalid: () => error(422, 'SAPI-DOC-014', 'Unknown <b>receiver</b>'),
  badEnvelope: () => ({ status: 400, body: { code: 'E1', message: 'Flat' } }),
  forbidden: () => error(403, 'SAPI-AUTH', 'Not your participant'),
  rejected: () => ({ status: 202, body: { providerDocumentId: 'x', status: 'REJECTED' } }),
};

/** A SAPI-SK provider that knows a repeat only by its key, so a second key makes a second document. */
export async function startSapi() {
  const sapi = { documents: [], troubles: [], tries: [], service: undefined, settings: {} };

  function take({ headers, text }) {
    const key = headers['idempotency-key'];
    let document = sapi.documents.find((each) => each.key === key);
    if (document && document.text !== text) return error(409, 'SAPI-KEY', 'Another body');
    if (!document) {
      document = { key, text, id: `p${sapi.documents.length}`, ...JSON.parse(text) };
      sapi.documents.push(document);
    }
    return { status: 202, body: { providerDocumentId: document.id, status: 'ACCEPTED' } };
  }

  function send(request) {
    const { headers, text } = request;
    const { metadata, payload, payloadFormat, checksum } = JSON.parse(text);
    const isSound =
      /^[\da-f-]{36}$/.test(headers['idempotency-key']) &&
      headers['x-peppol-participant-id'] === metadata.senderParticipantId &&
      payloadFormat === 'XML' &&
      checksum === hash('sha256', payload);
    if (!isSound) return error(400, 'SAPI-VAL', 'A bad envelope');
    sapi.tries.push({ key: headers['idempotency-key'], text });
    const trouble = sapi.troubles.shift();
    return trouble ? trouble(() => take(request)) : take(request);
  }

  sapi.service = await startFakeService((request) => {
    const { url, headers, text } = request;
    if (url.pathname === '/sapi/v1/auth/token') {
      const { grant_type, client_secret } = JSON.parse(text);
      if (grant_type !== 'client_credentials' || client_secret !== SECRET)
        return error(401, 'SAPI-AUTH', `Wrong secret ${client_secret}`);
      return { body: { access_token: 'token', token_type: 'Bearer', expires_in: 900 } };
    }
    if (headers.authorization !== 'Bearer token') return error(401, 'SAPI-AUTH', 'No token');
    if (url.pathname === '/sapi/v1/auth/token/status') return { body: { valid: true } };
    return url.pathname === '/sapi/v1/document/send' ? send(request) : undefined;
  });
  sapi.settings = {
    'einvoice.url': `${sapi.service.url}/sapi/v1/`,
    'einvoice.client_id': 'klbko',
    'einvoice.client_secret': SECRET,
  };
  return sapi;
}
