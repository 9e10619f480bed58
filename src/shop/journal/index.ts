export { COUNT, addressOf, cellKey, companionsOf, digestOf, isSameValue } from './cells';
export {
  type ListedChange,
  UNDO_DAYS,
  beginChange,
  changesOnlyCounts,
  continueChange,
  endChange,
  findChange,
  findLastChange,
  forgetChange,
  isRecording,
  journalSweepJob,
  listChanges,
  pageChanges,
  resumeChange,
  undoably,
  withinChange,
} from './changes';
export { recordRows, recordSave } from './record';
export { SHAPE_NAMES, type ShapeName, shapeOf } from './shapes';
export { readSnapshots } from './snapshots';
export type { Cells, Change, ChangeState, Entry, EntryResult, Row, Shape, Snapshot } from './types';
