export {
  type BuyingList,
  type ListedBuyingList,
  MOST_LINES,
  type WantedGoods,
  deleteBuyingList,
  loadBuyingList,
  pageBuyingLists,
  receiveBuyingList,
  renameInOpenLists,
  saveBuyingList,
} from './lists';
export {
  type Need,
  type SupplierNeeds,
  describeNeeds,
  listSupplierNeeds,
  proposeFor,
} from './needs';
export { PACE_DAYS } from './pace';
