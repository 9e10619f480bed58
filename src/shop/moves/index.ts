export { type Decision, addFiles, decide, discardMove, findLastMove, listRuns } from './moves';
export { type PlannedFile, type Question, isReady, planFiles } from './plan';
export { listToBring } from './to-bring';
export type { Move } from './types';
export { movesWorkJob } from './work';
