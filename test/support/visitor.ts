import { load } from 'cheerio';

function encode(fields) {
  if (fields instanceof FormData) return fields;
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, String(each)]),
  );
  return new URLSearchParams(pairs);
}

function toAnswer(response, bytes, url) {
  const text = bytes.toString();
  let parsed;
  return {
    status: response.status,
    headers: response.headers,
    location: response.headers.get('location'),
    /** Where the redirects ended. */
    path: url.pathname + url.search,
    bytes,
    text,
    get json() {
      return JSON.parse(text);
    },
    get $() {
      return (parsed ??= load(text));
    },
    /** The visible words of part of the page, with all spacing made plain. */
    words(selector = 'main') {
      return this.$(selector).text().replace(/\s+/g, ' ').trim();
    },
    get defaults() {
      return JSON.parse(this.$('#page-defaults').text());
    },
  };
}

/** A browser without scripts: it keeps cookies, and follows redirects unless `follow` is false. */
export function createVisitor(baseUrl) {
  const cookies = new Map();

  async function request(address, { follow = true, headers, ...init } = {}) {
    const url = new URL(address, baseUrl);
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(url, {
      redirect: 'manual',
      ...init,
      // As a browser's reload. Left to itself, `fetch` adds `no-cache` to a conditional request.
      headers: { 'cache-control': 'max-age=0', ...(cookie && { cookie }), ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const answer = toAnswer(response, Buffer.from(await response.arrayBuffer()), url);
    const next = answer.location && new URL(answer.location, url);
    return follow && next?.origin === url.origin ? request(next) : answer;
  }

  return {
    baseUrl,
    cookies,
    request,
    get: (address, options = {}) => request(address, options),
    /** Form-encoded, or multipart when given a FormData. */
    post: (address, fields = {}, options = {}) =>
      request(address, { method: 'POST', body: encode(fields), ...options }),
    postJson: (address, body, options = {}) =>
      request(address, {
        method: 'POST',
        body: JSON.stringify(body),
        headers: { 'content-type': 'application/json' },
        ...options,
      }),
    /** Submits a form of a page as it stands there, with these fields changed. */
    submit(page, selector, changes = {}, options = {}) {
      const form = page.$(selector).first().closest('form');
      if (form.length === 0) throw new Error(`The page has no form at ${selector}`);
      const fields = {};
      for (const { name, value } of form.serializeArray()) (fields[name] ??= []).push(value);
      const body = encode({ ...fields, ...changes });
      const action = form.attr('action') ?? page.path;
      if (form.attr('method') !== 'post')
        return request(`${action.split('?')[0]}?${body}`, options);
      const headers = { referer: new URL(page.path, baseUrl).href };
      return request(action, { method: 'POST', body, headers, ...options });
    },
  };
}
