import { z } from 'zod';
import { LANGUAGES } from '../../common/markets';
import { CUSTOMER_ROLES } from '../../common/roles';
import type { CallDescriptions } from '../api/description';
import { STAMP, feedPage, moment, named, text, whole } from '../api/shapes';
import { API_ADDRESS } from './shared-answers';

export const API_CUSTOMER = named('ApiCustomer', {
  id: whole,
  email: text,
  first_name: text,
  last_name: text,
  phone: text,
  language: z.enum(LANGUAGES),
  roles: z.array(z.enum(CUSTOMER_ROLES)),
  group: text.nullable().describe('The key of its price list'),
  delivery_address: API_ADDRESS.nullable(),
  billing_address: API_ADDRESS.nullable(),
  order_count: whole,
  points: whole,
  created_at: moment,
  ...STAMP,
});

export type CustomerJson = Omit<z.infer<typeof API_CUSTOMER>, keyof typeof STAMP>;

export const CUSTOMER_CALLS = {
  'GET /api/admin/v1/customers': {
    summary: 'Confirmed accounts other than the staff’s, in the order of their last change',
    answer: feedPage(API_CUSTOMER, { id: whole }),
  },
  'GET /api/admin/v1/customers/:id': { summary: 'A customer', answer: API_CUSTOMER },
  'PATCH /api/admin/v1/customers/:id': {
    summary: 'Change a customer’s roles or price list',
    answer: API_CUSTOMER,
  },
  'DELETE /api/admin/v1/customers/:id': {
    summary: 'Erase a customer’s account, and their name from its orders, for good',
    answer: z.object({ id: whole, deleted: z.literal(true) }),
  },
} satisfies CallDescriptions;
