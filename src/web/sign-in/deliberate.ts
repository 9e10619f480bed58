import { ConfirmPage } from '../../../views/sign-in/ConfirmPage';
import { isDeliberate } from '../core/guards';
import type { Reply } from '../core/reply';
import { type Handler, type Route, type RouteOptions, get, post } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

/** Translation keys. */
export interface Question {
  title: string;
  text: string;
  button: string;
}

/** Asks before a change, with a button that posts to the same address. */
function confirmationPage(visit: Visit, question: Question): Promise<Reply> {
  const { t } = visit;
  const title = t(question.title);
  const props = {
    title,
    text: t(question.text),
    button: t(question.button),
    action: visit.href(visit.url),
  };
  return page(visit, ConfirmPage, props, { title, noIndex: true });
}

/** A page whose GET changes something: it acts on a click on this site, and otherwise asks. */
export function deliberatePage(
  path: string,
  options: RouteOptions,
  question: Question,
  act: Handler,
): Route[] {
  const handle: Handler = (visit) =>
    isDeliberate(visit.request) ? act(visit) : confirmationPage(visit, question);
  return [get(path, options, handle), post(path, options, handle)];
}
