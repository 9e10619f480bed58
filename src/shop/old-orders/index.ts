export { buyOldOrderAgain } from './buy-again';
export {
  countAccountOldOrders,
  findOldProducts,
  hasOldOrders,
  loadOldOrder,
  pageAccountOldOrders,
  pageOldOrders,
} from './find';
export { anonymiseOldOrders, listOldOrdersOf } from './personal-data';
export { planOldOrders, storeOldOrders } from './store';
export type { OldOrder, OldOrderRow } from './types';
