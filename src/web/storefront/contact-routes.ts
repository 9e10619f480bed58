import { z } from 'zod';
import { ContactPage } from '../../../views/storefront/ContactPage';
import { email, longText, optionalText, requiredText } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { PATHS } from '../../common/paths';
import { notFound } from '../../common/refusal';
import { UNTIL_NEXT_CLICK } from '../../common/toast-lives';
import { listPages } from '../../shop/content';
import { contactStamp, sendContactMessage } from '../../shop/storefront';
import { form } from '../core/form';
import { networkOf } from '../core/rate-limits';
import { type Reply, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

const isOn = ({ shop }: Visit): boolean => shop.settings['contact.form'];

async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
  if (!isOn(visit)) throw notFound();
  const { shop, account, language } = visit;
  const earlier = refused?.values.stamp;
  const name = `${account?.firstName ?? ''} ${account?.lastName ?? ''}`.trim();
  const props = {
    state: refused ?? blankForm({ name, email: account?.email }),
    stamp: await contactStamp(shop, typeof earlier === 'string' ? earlier : undefined),
    email: shop.settings['shop.email'],
    phone: shop.settings['shop.phone'],
    privacy: (await listPages(shop, language)).find(({ kind }) => kind === 'privacy'),
  };
  const meta = { title: visit.t('storefront.contact.title'), path: PATHS.contact };
  return page(visit, ContactPage, props, meta);
}

export const contactRoutes: Route[] = [
  get(PATHS.contact, PUBLIC, (visit) => (isOn(visit) ? showForm(visit) : undefined)),
  ...form({
    access: 'public',
    limit: { times: 30, seconds: 600 },
    schema: z.object({
      name: requiredText(100),
      email: email(),
      message: longText(5000).refine(Boolean, 'fields.required'),
      stamp: optionalText(),
      subject_line: optionalText(),
    }),
    async act(visit, { subject_line: trap, ...message }) {
      if (!isOn(visit)) throw notFound();
      const from = { network: networkOf(visit.request), language: visit.language };
      await sendContactMessage(visit.shop, { ...message, trap }, from);
    },
    page: {
      path: PATHS.contact,
      done: (visit) =>
        redirect(visit.href(PATHS.contact), {
          phrase: 'storefront.contact.sent',
          life: UNTIL_NEXT_CLICK,
        }),
      refused: showForm,
    },
  }),
];
