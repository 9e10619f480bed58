import { startFakeService } from '../support/fake-service';

/** Shorter than the shop asks for, so that a few contacts fill several pages. */
const PAGE = 3;

/** The list 7 of an account whose key is `key`. */
export async function startFakeEcomail(clock) {
  const contacts = new Map();

  function set(email, status) {
    const now = new Date(clock.now()).toISOString();
    const unsubscribed_at = status === 'unsubscribed' ? now : null;
    contacts.set(email, { email, status, subscribed_at: now, unsubscribed_at });
  }

  function page(query) {
    const all = [...contacts.values()].filter(({ status }) => status === query.get('status'));
    const start = (query.get('page') - 1) * PAGE;
    return { data: all.slice(start, start + PAGE), per_page: PAGE, total: all.length };
  }

  const service = await startFakeService(({ method, url, headers, text }) => {
    if (headers.key !== 'key') return { status: 401 };
    const call = `${method} ${url.pathname}`;
    const body = text ? JSON.parse(text) : {};
    const erased = /^DELETE \/subscribers\/(.+)\/delete$/.exec(call);
    if (call === 'GET /lists/7') return { body: { list: { id: '7' } } };
    if (call === 'GET /lists/7/subscribers') return { body: page(url.searchParams) };
    if (/^POST \/lists\/7\/subscribe(-bulk)?$/.test(call)) {
      for (const { email } of [body.subscriber_data].flat()) {
        if (body.resubscribe || !contacts.has(email)) set(email, 'subscribed');
      }
      return { body: {} };
    }
    if (call === 'DELETE /lists/7/unsubscribe' && contacts.has(body.email)) {
      set(body.email, 'unsubscribed');
      return { body: {} };
    }
    return erased && contacts.delete(decodeURIComponent(erased[1])) ? { body: {} } : undefined;
  });
  return { service, set, statusOf: (email) => contacts.get(email)?.status };
}
