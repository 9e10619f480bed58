export { type ReportLine, type UndoReport, previewUndo, readUndoResult } from './report';
export { beginUndo, finishUndo, startUndo, undoJob } from './undo-change';
export { requireUndoRights } from './rights';
