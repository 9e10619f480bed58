export { MOST_DISAGREEMENTS, checkBooks, reviewBooks } from './check-books';
export type { Disagreement } from './findings';
export { askForBooksCheck, booksJobs, isCheckingBooks } from './jobs';
export {
  type BooksCheck,
  acceptDisagreements,
  findBooksCheck,
  withdrawAcceptance,
} from './results';
