export { ADMIN, isAdmin, may, staffViewer } from './access';
export { deleteRoutes } from './delete-routes';
export {
  amountText,
  comparable,
  describeChanges,
  editedId,
  saveIfChanged,
  shownValue,
} from './editing';
export { exportRoutes } from './export-routes';
export { listQueryOf } from './list-query';
export {
  DELETED,
  SAVED,
  adminForm,
  changedPicture,
  pictureUpload,
  uploadedPictures,
} from './logged-form';
export { adminPage } from './page';
export { recordRoutes } from './record-routes';
export { levelFields, rightsAmong } from './right-fields';
