export { type StaffAction, logStaffAction } from './log';
export { type StaffMember, type StaffRole, listStaff } from './members';
export { type LogEntry, listStaffLog } from './read-log';
export {
  authenticatorAddress,
  beginSecondFactor,
  confirmSecondFactor,
  countRecoveryCodes,
  findSecondFactor,
  removeSecondFactor,
  spendCode,
} from './second-factor';
export { addStaff, changeStaffRole, removeStaff, sendInvitation } from './staff-changes';
export { staffSweepLogJob } from './sweep-log';
