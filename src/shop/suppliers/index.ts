export {
  type SuppliedProduct,
  type Supplier,
  listSupplierNames,
  pageSuppliedProducts,
  pageSuppliers,
  renameSupplier,
} from './suppliers';
export { type Purchase, loadOfferPurchases, loadPurchases, alongShelves } from './purchases';
export { type SupplierTerms, loadSupplierTerms, saveSupplierTerms } from './terms';
export { type TypedPurchases, isAnyTyped, notePurchases } from './receipts';
