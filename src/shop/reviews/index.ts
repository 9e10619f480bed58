export { reviewsInviteJob } from './invitations';
export { REVIEW_PAGE_SIZE, hasApprovedReviews, listReviews, loadReviewPage } from './list-reviews';
export { type ListedReview, countPendingReviews, moderateReviews, pageReviews } from './moderate';
export { saveReview } from './save-review';
export type { Review, ReviewSubject, ReviewSummary } from './types';
export { type Reviewer, listReviewed, writeReview } from './write-review';
export { type TakenReview, addTakenReviews, findNewReviews } from './taken-reviews';
