export { type Attribute, loadFilterAttributes } from './attributes';
export { categoryTrail, loadCategoryTree, withDescendants } from './category-tree';
export { areProductsNeeded, removeProducts } from './delete-products';
export { draftBulkChange } from './draft-bulk-change';
export { CELL_MOVED, type CellEdit, type DraftedCell, draftCellEdits } from './draft-cell-edits';
export {
  type AttributeChoice,
  type AttributeKind,
  type ListedAttributeEntry,
  deleteAttributeEntry,
  listAttributeChoices,
  listAttributeEntries,
  readAttributeEntry,
  saveAttributeEntry,
} from './edit-attributes';
export {
  type EditableCategory,
  type OutlinedCategory,
  checkCategoryIsLeaf,
  draftCategoryExits,
  moveCategory,
  outlineCategories,
  placeCategory,
  readEditableCategory,
  removeCategory,
} from './edit-categories';
export {
  type ChapterRow,
  type EditableProduct,
  type PriceRecord,
  type ProductSale,
  findFreeCode,
  findProductSale,
  lendsPrice,
  listAttachmentChoices,
  listPriceHistory,
  readEditableProduct,
} from './editable-product';
export { PRODUCT_FIGURES, refreshFigures } from './figures';
export {
  INHERITED_FIELDS,
  INHERITED_PRICES,
  INHERITED_TEXTS,
  type InheritanceRules,
  followsParent,
  inherit,
  withInherited,
} from './inheritance';
export { pageCategories } from './list-categories';
export {
  type ListedProduct,
  type ProductFilter,
  describeProducts,
  listAdminProducts,
  listAdminVariants,
  listFamilyVariantIds,
} from './list-products';
export { loadFilterChoices } from './listing-choices';
export { readListingEntries } from './listing-entries';
export {
  type FilterCriteria,
  IN_STOCK_KEY,
  PRICE_KEY,
  readFilter,
  splitFilter,
  writeFilter,
} from './listing-filter';
export { loadListing } from './listing-index';
export { matchEntries } from './listing-match';
export { loadSortedListing, sortEntries, sortListing } from './listing-order';
export {
  DEFAULT_SORT,
  type FilterChoices,
  LISTING_SORTS,
  type ListingEntry,
  type ListingFilter,
  type ListingSort,
  type PriceRange,
} from './listing-types';
export {
  type NamedProduct,
  listNamedProducts,
  matchWords,
  namedProducts,
  suggestNamedProducts,
  withFigures,
} from './named-products';
export type { SurchargedRow } from './offer-options';
export { loadFindableOffers, loadOffers, loadVisibleOffers } from './offers';
export {
  type BulkChange,
  changesPrices,
  countBulkProducts,
  countMatching,
  planBulkChange,
  planPriceShifts,
  takeBulkBatch,
  waitsForEarlierChange,
} from './plan-bulk-change';
export type { PriceChange } from './prices';
export { type ProductFamily, type VariantQuery } from './product-family';
export { type PickerAxis, type PickerValue } from './variant-choice';
export { LARGE_FAMILY, checkFamilySize, countVariants, findLargeFamilies } from './family-sizes';
export {
  type GridVariant,
  type VariantCells,
  listGridVariants,
  lockGridVariants,
} from './variant-grid';
export { loadFamilyOutline, searchVariants } from './family-outline';
export { listProductPictures } from './product-detail-rows';
export type { SetContent } from './product-detail-sets';
export type { Variant } from './product-detail-variants';
export {
  type ProductDetail,
  findProductVideoId,
  loadProductDetail,
  requireVisibleOffer,
} from './product-detail';
export { addressSlug } from './product-slugs';
export { MOST_RELATED } from './related';
export { type ProductFacts, loadProductFacts, loadVariantView } from './product-facts';
export { type ProductSheet, loadProductSheets } from './product-sheets';
export { checkParent, checkProductType, keepExisting } from './product-type-rules';
export {
  PRICE_KINDS,
  type RegularPrice,
  amountOf,
  pricesByName,
  readOwnPrices,
  readRegularPrices,
} from './regular-prices';
export {
  type ListedSale,
  type Sale,
  deleteSale,
  findSale,
  listSaleProductIds,
  listSales,
  queueComingSales,
  saveSale,
} from './sales';
export { type AttributeNames, ensureAttributeValue } from './save-attribute';
export {
  type CategoryDraft,
  type CategoryText,
  ensureCategoryPath,
  saveCategory,
} from './save-category';
export { listShelfIds } from './shelves';
export { listSitemapParts, listSitemapProducts } from './sitemap';
export { listStaleCopies } from './stale-copies';
export {
  type StockCause,
  type StockReason,
  countSales,
  moveStock,
  readStockLevel,
  setStock,
} from './stock';
export { pricesSweepJob } from './sweep-prices';
export type {
  ByLanguage,
  Category,
  CategoryTree,
  CategoryType,
  MeasureUnit,
  Offer,
  OwnRow,
  Price,
  BuyerTier,
  QuantityBreak,
  ProductPicture,
  ProductRow,
  ProductTag,
  ProductText,
  ProductType,
  SetPart,
  VariantViewSetting,
  Viewer,
} from './types';
export { typedName } from './variant-names';
export {
  type VideoChapterDraft,
  listVideoChapters,
  requireVideoId,
  saveVideoChapters,
} from './video-chapters';
export {
  type ListedPriceList,
  MOST_LISTS,
  assignPriceList,
  deletePriceList,
  findPriceList,
  pagePriceLists,
  savePriceList,
} from './edit-price-lists';
export { type PriceList, hasPriceList, loadPriceLists } from './price-lists';
export { priceAt, totalsByProduct } from './quantity-breaks';
export { viewerOf } from './viewer';
export {
  applySales,
  lockFamilies,
  readWithVariants,
  settleFamilies,
  settleSomeVariants,
} from './write-derived';
export { type ProductDraft, changeOnly, writeProducts } from './write-product';
export { storedText } from './write-texts';
export { isSameCount, takesBackorders } from './backorders';
export { discontinued } from './discontinued';
export {
  type Deal,
  type DealState,
  type DealTerms,
  dealState,
  listRunningDeals,
  matchDeals,
} from './deals';
export { findCouponIds } from './coupon-products';
export { deleteDeal, loadDeal, pageDeals, saveDeal } from './edit-deals';
export { listSetsWithSellersParts } from './sellers-parts';
export { SOLD_BY, readSaleUnits } from './sale-units';
export { writeStockCounts } from './write-stock';
export { findIdsByCodes } from './typed-codes';
