export { announceAccessChange } from './access-mails';
export { activateAccount, addActiveAccount } from './activate-account';
export {
  changePassword,
  confirmOwner,
  needsCurrentPassword,
  recoverPassword,
} from './password-change';
export { hashChosenPassword, hashPassword, newPassword, typedPassword } from './passwords';
export { judgeSignIn } from './sign-in-lifetime';
export { admitSocialProfile } from './sign-in-socially';
export { checkPassword } from './sign-in';
export {
  type SignUpOutcome,
  isSignUpBrowser,
  securitySweepSignUpsJob,
  startSignUp,
} from './sign-up';
export { joinIdentity } from './social-identities';
export { issueOperatorLink, queueLink, securitySendLinkJob } from './token-links';
export {
  type TokenPurpose,
  findTokenHolder,
  issueToken,
  revokeTokens,
  securitySweepTokensJob,
} from './tokens';
