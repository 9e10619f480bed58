import { z } from 'zod';
import {
  MAILS,
  MailsPage,
  WordingPage,
  wordingPath,
} from '../../../../views/admin/mail/WordingPages';
import { renderLetter } from '../../../../views/mail/render-letter';
import { longText, optionalText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import type { Letter, Wording } from '../../../common/letters';
import { type Language, isLanguage } from '../../../common/markets';
import { found, notFound } from '../../../common/refusal';
import {
  MAIL_GROUPS,
  type WordedMail,
  checkWording,
  findWordedMail,
  letterheadOf,
  listOwnWordings,
  listWordedMails,
  loadWording,
  sampleLetter,
  sampleValues,
  saveWording,
  subjectOf,
  trySending,
} from '../../../shop/mail';
import { form } from '../../core/form';
import { type Notice, type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';
import { mailNotice } from '../settings/mail-notice';

const EDITOR = `${MAILS}/:mail/:language`;

const schema = z.object({ subject: optionalText(150), opening: longText(), closing: longText() });

function targetOf({ params }: Visit): { mail: WordedMail; language: Language } {
  const { language } = params;
  if (!isLanguage(language)) throw notFound();
  return { mail: found(findWordedMail(params.mail)), language };
}

/** A mail goes by the subject that the shop gives it. */
function nameOf({ t, shop }: Visit, { key, placeholders }: WordedMail): string {
  const gaps = Object.fromEntries(placeholders.map((name) => [name, '…']));
  return t(key, { ...gaps, shop: shop.settings['shop.name'] });
}

function sampleOf(visit: Visit, wording: Wording): Letter {
  const reader = { email: accountOf(visit).email, t: visit.t };
  return sampleLetter(visit.shop, reader, { ...targetOf(visit), wording });
}

async function listPage(visit: Visit): Promise<Reply> {
  const own = await listOwnWordings(visit.shop);
  const mails = listWordedMails().map((mail) => ({
    key: mail.key,
    group: mail.group,
    name: nameOf(visit, mail),
    languages: own.filter((row) => row.mail === mail.key).map((row) => row.language),
  }));
  return adminPage(visit, MailsPage, { groups: MAIL_GROUPS, mails }, visit.t('admin.nav.mails'));
}

/** `tried` is a wording that is shown before it is saved. */
async function editorPage(
  visit: Visit,
  { tried, refused, notice }: { tried?: Wording; refused?: FormState; notice?: Notice } = {},
): Promise<Reply> {
  const { shop } = visit;
  const { mail, language } = targetOf(visit);
  const wording = tried ?? (await loadWording(shop, mail.key, language));
  const sample = sampleOf(visit, wording);
  const examples = sampleValues(shop, visit.t, language);
  const marks = Object.fromEntries(mail.placeholders.map((name) => [name, `{${name}}`]));
  const props = {
    mail: mail.key,
    name: nameOf(visit, mail),
    language,
    state: refused ?? blankForm({ ...wording }),
    usualSubject: subjectOf(language, mail.key, marks).subject,
    placeholders: mail.placeholders.map((name) => ({ name, example: examples[name] })),
    preview: { ...renderLetter(sample, letterheadOf(shop, language)), subject: sample.subject },
    isUnsaved: tried !== undefined,
    notice,
  };
  return adminPage(visit, WordingPage, props, props.name);
}

const refused = (visit: Visit, state: FormState): Promise<Reply> =>
  editorPage(visit, { refused: state });

export const adminMailRoutes: Route[] = [
  get(MAILS, ADMIN, listPage),
  get(EDITOR, ADMIN, (visit) => editorPage(visit)),
  ...adminForm({
    path: EDITOR,
    schema,
    async act(visit, wording) {
      const { mail, language } = targetOf(visit);
      await saveWording(visit.shop, mail, language, wording);
      return { name: nameOf(visit, mail), language, path: wordingPath(mail.key, language) };
    },
    log: ({ name, language, path }) => ({
      action: 'admin-mail.log.saved',
      subject: `${name} (${language})`,
      path,
    }),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused,
  }),
  ...form({
    ...ADMIN,
    runs: 'every-time',
    schema,
    act: async (visit, wording) => checkWording(targetOf(visit).mail, wording),
    page: {
      path: `${EDITOR}/preview`,
      done: (visit, _nothing, tried) => editorPage(visit, { tried }),
      refused,
    },
  }),
  ...adminForm({
    path: `${EDITOR}/test`,
    runs: 'in-steps',
    schema,
    act(visit, wording) {
      checkWording(targetOf(visit).mail, wording);
      return trySending(visit.shop, sampleOf(visit, wording));
    },
    log: () => undefined,
    done: (visit, outcome, tried) => editorPage(visit, { tried, notice: mailNotice(outcome) }),
    refused,
  }),
];
