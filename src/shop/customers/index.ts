export { mailAccount } from './account-letters';
export {
  type NewAccount,
  accountColumns,
  createAccount,
  findActiveAccount,
  findCredentials,
} from './accounts';
export { addAccounts } from './add-accounts';
export { addressJson } from './address-json';
export { deleteAvatar, readAvatar, removeAvatarFiles, saveAvatar } from './avatar';
export {
  type AddedContact,
  type Contact,
  type ContactLists,
  type ContactValue,
  type ContactValues,
  type ListKey,
  addContact,
  deleteContact,
  loadContacts,
  loadMainContacts,
  rememberContact,
  setMainContact,
} from './contacts';
export { eraseProfile } from './erase-profile';
export {
  type CustomerOrder,
  type ListedCustomer,
  addToAccountFigure,
  countRoleRequesters,
  pageCustomerOrders,
  pageCustomers,
} from './list-customers';
export { exportCustomers } from './export-customers';
export { type Profile, type ProfileFields, SEXES, loadProfile, saveProfile } from './profile';
export {
  announceRoleRequests,
  chooseRights,
  dismissRoleRequest,
  grantRole,
  listRoleRequests,
  requestRole,
  revokeRole,
} from './roles';
export type { Account, Credentials, SocialIdentity } from './types';
export { dissolvePriceGroup, noteImportedList, setPriceGroup } from './price-group';
