import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { DONE, countryCode, day, flag, list, moment, named, text, whole } from '../api/shapes';

export const ADDRESS = named('Address', {
  first_name: text,
  last_name: text,
  street: text,
  town: text,
  zip: text,
  country: z.object({ code: countryCode, name: text }),
  company_name: text,
  company_number: text,
  company_tax_number: text,
  company_vat: text,
});

const PROFILE_FIELDS = z.object({
  firstname: text,
  lastname: text,
  sex: z.literal([0, 1, 3]).nullable().describe('0 male, 1 female, 3 unknown'),
  email: text,
  phone: text,
  birthday: day.nullable(),
  avatar: text.nullable(),
});

const PROFILE = named('Profile', { ...DONE.shape, ...PROFILE_FIELDS.shape });

const NOTIFICATION = named('Notification', {
  id: whole,
  subject: text,
  text,
  sentAt: moment,
  date: text.describe('`sentAt` as it is shown'),
  isSent: flag.describe('Written by the account, not by the shop'),
  recipientId: whole,
  read: flag,
});

const ADDRESS_TYPE = z.literal([1, 2]).describe('1 delivery, 2 invoice');

const CONTACT = z.object({ id: whole, lines: z.array(text) });
const CONTACT_LIST = DONE.extend({ list: z.array(CONTACT), mainId: whole.nullable() });

/** What all lists have in common. `lines` is the item as its card shows it. */
export type ContactListJson = z.infer<typeof CONTACT_LIST>;

/** The four calls of a list of contacts. Addresses are two lists, told apart by `type`. */
function contactCalls(
  path: string,
  name: string,
  shape: z.ZodRawShape,
  type?: z.ZodType,
): CallDescriptions {
  const item = named(`${name}Item`, { id: whole, ...shape, lines: CONTACT.shape.lines });
  const answer = named(`${name}List`, { ...CONTACT_LIST.shape, list: z.array(item) });
  const fields = type && { type };
  const base = `/api/consumer/${path}`;
  return {
    [`GET ${base}`]: {
      summary: `The account’s ${path} list`,
      fields: type && { type: type.optional() },
      answer,
    },
    [`POST ${base}/create`]: {
      summary: `Add to the ${path} list`,
      fields,
      answer: z.object({ ...answer.shape, item, already_listed: z.boolean() }),
    },
    [`POST ${base}/main`]: { summary: `Choose the main ${path}`, fields, answer },
    [`POST ${base}/delete`]: { summary: `Remove from the ${path} list`, fields, answer },
  };
}

export type AddressJson = z.infer<typeof ADDRESS>;
export type ProfileJson = z.infer<typeof PROFILE_FIELDS>;
export type NotificationJson = z.infer<typeof NOTIFICATION>;

export const ACCOUNT_CALLS = {
  'GET /api/consumer/profile': { summary: 'The profile', answer: PROFILE },
  'POST /api/consumer/profile': {
    summary: 'Change the profile; a field left out stays as it is',
    answer: PROFILE,
  },
  'POST /api/consumer/avatar': { summary: 'Upload an avatar of up to 5 MB', answer: PROFILE },
  'DELETE /api/consumer/avatar': { summary: 'Remove the avatar', answer: PROFILE },
  ...contactCalls('address', 'Address', ADDRESS.shape, ADDRESS_TYPE),
  ...contactCalls('phone', 'Phone', { raw: text, clear: text }),
  ...contactCalls('email', 'Email', { raw: text }),
  'GET /api/consumer/notification/list': {
    summary: 'The conversation with the shop, the latest first',
    answer: z.object({ ...list(NOTIFICATION).shape, unread: whole }),
  },
  'POST /api/consumer/notification/send': {
    summary: 'Write to the shop',
    answer: z.object({ ...DONE.shape, item: NOTIFICATION }),
  },
  'POST /api/consumer/notification/read': {
    summary: 'Mark one message as read, or all',
    answer: DONE,
  },
} satisfies CallDescriptions;
