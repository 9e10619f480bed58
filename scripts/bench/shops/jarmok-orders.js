// Orders made as shoppers and staff make them, over HTTP.
import assert from 'node:assert/strict';
import { productAt } from '../scenarios.js';
import { ADMIN } from './jarmok-data.js';

const COURIER_AND_CASH = { company: 1, payment: 1 };

export const BUYER = {
  firstName: 'Jana',
  lastName: 'Kováčová',
  street: 'Hlavná 12',
  town: 'Trnava',
  zip: '917 01',
  country: 'sk',
  contact: '0903 123 456',
  condition: 1,
};

export async function signIn(shop, account = ADMIN) {
  const visitor = shop.newVisitor();
  await visitor.call('/api/security/signin', account);
  return visitor;
}

export async function fillCart(shop, visitor, index) {
  await shop.add(visitor, productAt(index));
  await visitor.call('/api/cart/shipping', COURIER_AND_CASH);
}

/** Add, shipping, submit. Resolves with the order's reference. */
export async function checkOut(shop, index, visitor = shop.newVisitor()) {
  await fillCart(shop, visitor, index);
  const email = `jana${index}@buyer.test`;
  const { data: reference } = await visitor.call('/api/cart/submit', { ...BUYER, email });
  assert.match(reference, /^[\w-]{8,}$/);
  return reference;
}

/** The staff's steps, in their order. */
export const STEPS = {
  pack: (staff, id) => staff.submit('/admin/dispatch', { step: 'pack', ids: id }),
  send: (staff, id) => staff.submit('/admin/dispatch', { step: 'send', ids: id }),
  deliver: (staff, id) => staff.submit(`/admin/orders/${id}/deliver`),
  pay: (staff, id) => staff.submit('/admin/orders/bulk', { action: 'pay', ids: id, key: 'bench' }),
};
