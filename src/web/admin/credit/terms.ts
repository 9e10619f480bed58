import { z } from 'zod';
import {
  TermsEditor,
  type TermsHolder,
  TermsPage,
} from '../../../../views/admin/credit/TermsPages';
import { CREDIT_PATHS } from '../../../common/credit-paths';
import { amount, integer, optional } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { toMajor } from '../../../common/money';
import { found, invalidFields } from '../../../common/refusal';
import { findPriceList } from '../../../shop/catalog';
import {
  type OwnTerms,
  findGroupTerms,
  findOwnTerms,
  listGroupTerms,
  pageCustomerTerms,
  saveCreditTerms,
  sumCreditUsed,
} from '../../../shop/credit';
import { findActiveAccount } from '../../../shop/customers';
import { bankAccountFor } from '../../../shop/shipping';
import { loggedIds } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';

const TERMS = z.object({
  mode: z.enum(['none', 'own', 'barred'], 'fields.choice'),
  dueDays: optional(integer(1, 365)),
  limit: optional(amount()),
});

function termsOf({ mode, dueDays, limit }: z.infer<typeof TERMS>, stored: OwnTerms): OwnTerms {
  // Figures that were typed anew would be dropped without a word.
  const isTyped = typeof stored !== 'object' && (dueDays ?? limit) !== undefined;
  if (mode !== 'own' && isTyped) throw invalidFields({ mode: 'admin-credit.terms.chooseAllowed' });
  if (mode !== 'own') return mode === 'barred' ? mode : undefined;
  if (dueDays === undefined) throw invalidFields({ dueDays: 'fields.required' });
  return { dueDays, limit: limit ?? null };
}

function formOf(terms: OwnTerms): FormState {
  if (typeof terms !== 'object') return blankForm({ mode: terms ?? 'none' });
  const limit = terms.limit === null ? '' : toMajor(terms.limit);
  return blankForm({ mode: 'own', dueDays: terms.dueDays, limit });
}

async function loadGroup(visit: Visit): Promise<TermsHolder> {
  const { id, name } = await findPriceList(visit.shop, idParam(visit));
  return { key: { price_list_id: id }, name };
}

async function loadCustomer(visit: Visit): Promise<TermsHolder> {
  const { shop } = visit;
  const { id, email } = found(await findActiveAccount(shop, idParam(visit)));
  const customer = {
    groupTerms: await findGroupTerms(shop, id),
    used: await sumCreditUsed(shop, id, 'EUR'),
  };
  return { key: { account_id: id }, name: email, customer };
}

function editorRoutes(base: string, load: (visit: Visit) => Promise<TermsHolder>): Route[] {
  async function show(visit: Visit, refused?: FormState): Promise<Reply> {
    const holder = await load(visit);
    const props = {
      holder,
      action: `${base}/${idParam(visit)}`,
      hasBankAccount: bankAccountFor(visit.shop.settings, 'EUR') !== undefined,
      state: refused ?? formOf(await findOwnTerms(visit.shop, holder.key)),
    };
    return adminPage(visit, TermsEditor, props, visit.t('admin-credit.terms.edit'));
  }
  return [
    get(`${base}/:id`, ADMIN, (visit) => show(visit)),
    ...adminForm({
      path: `${base}/:id`,
      schema: TERMS,
      async act(visit, input) {
        const { key } = await load(visit);
        await saveCreditTerms(visit.shop, key, termsOf(input, await findOwnTerms(visit.shop, key)));
      },
      log: (_result, _input, visit) => ({
        action: 'admin-credit.log.terms',
        subject: loggedIds(idParam(visit)),
        path: visit.path,
      }),
      done: (visit) => redirect(visit.href(visit.path), SAVED),
      refused: show,
    }),
  ];
}

export const termsRoutes: Route[] = [
  get(CREDIT_PATHS.terms, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const groups = await listGroupTerms(visit.shop);
    const props = { query, groups, list: await pageCustomerTerms(visit.shop, query) };
    return adminPage(visit, TermsPage, props, visit.t('admin-credit.tab.terms'));
  }),
  ...editorRoutes(CREDIT_PATHS.groupTerms, loadGroup),
  ...editorRoutes(CREDIT_PATHS.customerTerms, loadCustomer),
];
