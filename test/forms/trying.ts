import { NOTICE_COOKIE } from '../../src/web/core/notices';
import { routeOf } from './crawl';
import { corrections, firstRow, send, sendingsOn, valuesOf } from './filling';
import { newWord } from './samples';

/** A refused form without a page of its own redirects too, but with an error for the next page. */
function complaintOf(answer) {
  if (answer.status >= 400) return `${answer.status} ${answer.words('.error-summary,h1')}`;
  const notice = answer.headers.getSetCookie().find((cookie) => cookie.startsWith(NOTICE_COOKIE));
  const words = Buffer.from(notice?.split(/[=.]/)[1] ?? '', 'base64url').toString();
  return words.includes('"danger"') ? words : undefined;
}

/**
 * Sends a form until it is accepted, filling in what each refusal asks for. Every try goes out
 * `copies` times at once, with the key of the first page.
 */
export async function fillUntilAccepted(
  visitor,
  sending,
  given = {},
  { copies = 1, word = newWord() } = {},
) {
  const values = { ...firstRow(sending), ...given };
  for (let round = 0; ; round += 1) {
    const cookie = [...visitor.cookies].map((pair) => pair.join('=')).join('; ');
    const resend = () => send(visitor, sending, values, { follow: false, headers: { cookie } });
    const answers = await Promise.all(Array.from({ length: copies }, resend));
    const complaint = answers.map(complaintOf).find(Boolean);
    const isAccepted = answers.some((answer) => !complaintOf(answer));
    if (isAccepted) return { answers, resend, values, key: valuesOf(sending).form_key?.[0] };
    const asked = await corrections(answers[0], word);
    if (round === 3 || Object.keys(asked).length === 0) return { complaint };
    Object.assign(values, asked, given);
  }
}

/** The ways to post to a route from these pages, each from a page that has just been opened. */
export async function* sendingsTo(route, places) {
  for (const { visitor, address, page: given } of places) {
    const page = given ?? (await visitor.get(address));
    const sendings = sendingsOn(page).filter((sending) => routeOf(sending) === route);
    for (const sending of sendings.slice(0, 3)) yield { visitor, sending };
  }
}
