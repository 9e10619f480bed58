export { discardDraft, publishLook, readDraft, saveDraft, unpublishedKeys } from './draft';
export { LOOK_KEYS, type Look, type LookKey, colorSettings, designOf } from './look';
export { sampleProductId } from './sample-product';
