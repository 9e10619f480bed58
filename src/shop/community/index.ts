export {
  anonymiseBallots,
  castBallot,
  communitySweepBallotsJob,
  confirmBallot,
  listBallotsOf,
  loadBallot,
} from './ballots';
export { type MemberFile, readMemberFile } from './member-files';
export {
  type MemberPost,
  type MemberPostRow,
  deleteMemberPost,
  listMemberPosts,
  loadMemberPost,
  pageMemberPosts,
  saveMemberPost,
} from './member-posts';
export {
  type ListedVote,
  type Vote,
  type VoteText,
  deleteVote,
  findVote,
  hasActiveVote,
  listActiveVotes,
  loadVoteDraft,
  pageVotes,
  saveVote,
} from './votes';
