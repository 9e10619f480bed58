import { z } from 'zod';
import { LANGUAGES } from '../../common/markets';
import { CUSTOMER_ROLES } from '../../common/roles';
import { moment, named, text, whole } from '../api/shapes';
import { API_ADDRESS } from './address-answers';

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
});

export type CustomerJson = z.infer<typeof API_CUSTOMER>;
