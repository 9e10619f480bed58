export { type StaffAction, logStaffAction, loggedIds } from './log';
export { type StaffMember, listStaff } from './members';
export { type LogEntry, listStaffLog } from './read-log';
export { withRequiredFactor } from './required-factor';
export {
  authenticatorAddress,
  beginSecondFactor,
  confirmSecondFactor,
  countRecoveryCodes,
  findSecondFactor,
  removeSecondFactor,
  spendCode,
} from './second-factor';
export {
  addStaff,
  changeStaffRole,
  findStaffAccount,
  removeStaff,
  sendInvitation,
} from './staff-changes';
export { staffSweepLogJob } from './sweep-log';
