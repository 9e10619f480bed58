export { deleteNamed, findNamed, pageNamed } from './edit-extras';
export {
  type BatchTerms,
  type ListedVoucher,
  type VoucherState,
  deleteVoucher,
  listBatch,
  pageVouchers,
  saveBatch,
  switchVouchersOn,
} from './edit-vouchers';
export {
  type Gift,
  type GiftRow,
  type OfferedGift,
  isGiftReached,
  listActiveGifts,
  listOfferedGifts,
  saveGift,
} from './gifts';
export { type Names, loadNamed, loadNames } from './names';
export { type Service, type ServiceRow, listServices, saveService } from './services';
export { type AppliedVoucher, judgeVoucher } from './voucher-rules';
export {
  VOUCHER_TYPE,
  type Voucher,
  type VoucherType,
  findVoucher,
  findVoucherByCode,
  returnVoucherUse,
  saveVoucher,
  startVoucher,
  switchVouchersOff,
  takeVoucherUse,
} from './vouchers';
