export { MOST_DISAGREEMENTS, checkBooks, reviewBooks } from './check-books';
export type { Disagreement } from './findings';
export { askForBooksCheck, booksCheckJob, booksScheduleJob, isCheckingBooks } from './schedule';
export {
  type BooksCheck,
  acceptDisagreements,
  findBooksCheck,
  withdrawAcceptance,
} from './results';
