export {
  commissionFor,
  freezeCommissions,
  listCommissionTypes,
  loadCommissionType,
  loadLatestGroups,
  pageCommissionTypes,
  saveCommissionType,
  typesInForce,
} from './commissions';
export { settleInfluencerSale } from './influencer-sales';
export {
  type InfluencerVoucher,
  type ListedInfluencer,
  assignVoucher,
  listInfluencerVouchers,
  loadInfluencer,
  pageInfluencers,
  unassignVoucher,
} from './influencers';
export {
  type Earnings,
  type Payout,
  hasEarned,
  listPayouts,
  loadEarnings,
  recordPayout,
} from './ledger';
export { type ListedSeller, countWaitingSellers, pageSellers, sellerTasks } from './list-sellers';
export {
  type SellerProductDraft,
  addSellerProduct,
  changeSellerProduct,
  removeSellerProduct,
  reviewSellerProduct,
} from './offer-products';
export { listSellerProducts, listShownProductIds, loadSellerProduct } from './products';
export { listEarningOrders, listGoodsToSupply, listSales, listSellersGoods } from './sales';
export { keptSaleOf, soldLinesOf, settleOrderSales } from './settle-sales';
export {
  type ShopDraft,
  closeSeller,
  findPublicSeller,
  findSeller,
  loadSellersOf,
  reviewSeller,
  saveShopData,
} from './shops';
export { loadStatement } from './statement';
export type {
  CommissionType,
  GoodsToSupply,
  PublicSeller,
  Sale,
  Seller,
  SellerProduct,
  SellersGoods,
} from './types';
