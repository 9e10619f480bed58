export { advanceCheck } from './advance';
export {
  checkAgain,
  countLines,
  findLastCheck,
  listLines,
  pageLines,
  setTarget,
  takeProposals,
} from './checks';
export { type NamedSource, startCheck } from './start-check';
export type { AddressTrial, LineCounts, LineState, MoveCheck, MoveLine } from './types';
