export {
  deleteAttachment,
  loadAttachments,
  readAttachmentFile,
  saveAttachment,
} from './attachments';
export { hasPublishedGuides, loadGuideCards } from './cards';
export {
  type ListedGuide,
  listAdminGuides,
  loadGuideForStaff,
  readGuidePrice,
} from './editable-guides';
export {
  ATTACHMENT_EXTENSIONS,
  type AttachmentUses,
  LARGEST_ATTACHMENT,
  type ListedAttachment,
  checkAttachmentFile,
  listAdminAttachments,
  listAttachmentUses,
} from './list-attachments';
export { GUIDES_PER_PAGE, listGuides, loadGuideFilters } from './list';
export {
  findGuideId,
  loadGuide,
  loadGuideContent,
  loadGuidePaths,
  loadWholeGuide,
} from './read-guide';
export { deleteGuide, saveGuide } from './save-guide';
export type {
  Attachment,
  FilterGroup,
  Guide,
  GuideCard,
  GuideContent,
  GuideDraft,
  GuideText,
  Material,
  ObtainMode,
  UnlockTarget,
  WholeGuide,
} from './types';
export {
  grantUnlock,
  listUnlockedAttachments,
  listUnlockedGuides,
  mayDownload,
  revokeUnlock,
} from './unlocks';
