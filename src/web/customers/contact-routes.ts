import { z } from 'zod';
import {
  ACCOUNT_PATHS,
  CONTACT_LISTS,
  type ContactAction,
  type ContactKind,
  contactCallPath,
  contactFormPath,
} from '../../common/account';
import { country, countryIn, phone, postcode, street } from '../../common/address-fields';
import type { Address } from '../../common/addresses';
import { companyNumber, taxNumber, vatNumber } from '../../common/company-fields';
import { companyNumbersOf } from '../../common/company-numbers';
import {
  email,
  id,
  integer,
  optional,
  optionalText,
  parseFields,
  requiredText,
} from '../../common/fields';
import type { FormValues } from '../../common/forms';
import {
  type AddedContact,
  type ContactValue,
  type ListKey,
  addContact,
  deleteContact,
  loadContacts,
  setMainContact,
} from '../../shop/customers';
import { form } from '../core/form';
import { type Notice, type Reply, json, redirect } from '../core/reply';
import { type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { contactListJson } from './contact-json';
import { detailsPage } from './details-page';

/** What the calls of one path have of their own. Everything else is the same for all lists. */
interface ListCalls {
  /** Any of the lists that the path serves. */
  kind: ContactKind;
  kindOf?(fields: FormValues): ContactKind;
  schema(visit: Visit): z.ZodType<ContactValue>;
}

const ADDRESS_TYPE = z.object({ type: integer(1, 2) });

function addressKind(fields: FormValues): ContactKind {
  return parseFields(ADDRESS_TYPE, fields).type === CONTACT_LISTS.invoice.type
    ? 'invoice'
    : 'delivery';
}

function addressSchema({ body, viewer }: Visit): z.ZodType<Address> {
  const isCompany = typeof body.company_name === 'string' && body.company_name.trim() !== '';
  const name = isCompany && addressKind(body) === 'invoice' ? optionalText(60) : requiredText(60);
  const named = countryIn(body.country) ?? viewer.country;
  const fields = z.object({
    first_name: name,
    last_name: name,
    street: street(),
    town: requiredText(80),
    zip: postcode(named),
    country: optional(country()),
    company_name: optionalText(120),
    company_number: companyNumber(),
    company_tax_number: taxNumber(named),
    company_vat: vatNumber(named),
  });
  return fields.transform((input) => ({
    firstName: input.first_name,
    lastName: input.last_name,
    street: input.street,
    town: input.town,
    zip: input.zip,
    country: input.country ?? viewer.country,
    companyName: input.company_name,
    ...companyNumbersOf(input.company_number, input.company_tax_number, input.company_vat),
  }));
}

const LISTS: ListCalls[] = [
  { kind: 'delivery', kindOf: addressKind, schema: addressSchema },
  {
    kind: 'phone',
    schema: ({ viewer }) =>
      z.object({ clear: phone(viewer.country) }).transform(({ clear }) => ({ raw: clear })),
  },
  { kind: 'email', schema: () => z.object({ raw: email() }) },
];

function keyOf(visit: Visit, calls: ListCalls, fields = visit.body): ListKey {
  return { account_id: accountOf(visit).id, kind: calls.kindOf?.(fields) ?? calls.kind };
}

async function listReply(visit: Visit, key: ListKey, added?: AddedContact): Promise<Reply> {
  const lists = await loadContacts(visit.shop, key.account_id);
  const answer = contactListJson(visit, lists[key.kind]);
  const item = answer.list.find(({ id }) => id === added?.id);
  return json({ ...answer, item, already_listed: added?.wasListed });
}

function backToList(visit: Visit, { kind }: ListKey, notice: Notice): Reply {
  return redirect(visit.href(`${ACCOUNT_PATHS.details}#${CONTACT_LISTS[kind].section}`), notice);
}

function backWithAdded(visit: Visit, key: ListKey, { wasListed }: AddedContact): Reply {
  const phrase = `customers.lists.${key.kind}.${wasListed ? 'listed' : 'added'}`;
  return backToList(visit, key, { phrase, tone: wasListed ? 'info' : 'success' });
}

function createForm(calls: ListCalls): Route[] {
  return form({
    access: 'account',
    schema: calls.schema,
    act: (visit, value) => addContact(visit.shop, keyOf(visit, calls), value),
    page: {
      path: contactFormPath(calls.kind, 'create'),
      done: (visit, added) => backWithAdded(visit, keyOf(visit, calls), added),
      refused: detailsPage,
    },
    call: {
      path: contactCallPath(calls.kind, 'create'),
      done: (visit, added) => listReply(visit, keyOf(visit, calls), added),
    },
  });
}

function itemForm(calls: ListCalls, action: ContactAction, change: typeof deleteContact): Route[] {
  return form({
    access: 'account',
    schema: z.object({ id: id() }),
    act: (visit, input) => change(visit.shop, keyOf(visit, calls), input.id),
    page: {
      path: contactFormPath(calls.kind, action),
      done: (visit) =>
        backToList(visit, keyOf(visit, calls), { phrase: `customers.lists.done.${action}` }),
    },
    call: {
      path: contactCallPath(calls.kind, action),
      done: (visit) => listReply(visit, keyOf(visit, calls)),
    },
  });
}

export const contactRoutes: Route[] = LISTS.flatMap((calls) => [
  get(`/api/consumer/${CONTACT_LISTS[calls.kind].call}`, SIGNED_IN, (visit) =>
    listReply(visit, keyOf(visit, calls, { type: CONTACT_LISTS.delivery.type, ...visit.query })),
  ),
  ...createForm(calls),
  ...itemForm(calls, 'main', setMainContact),
  ...itemForm(calls, 'delete', deleteContact),
]);
