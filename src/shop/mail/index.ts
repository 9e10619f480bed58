export { forgetMailTo, mailReleaseJob } from './kept-mail';
export { isMailWaiting, smtpUrlOf } from './mail-server';
export { letterToOwner } from './owner-letter';
export {
  type MailOutcome,
  letterheadOf,
  mailSendJob,
  publicUrl,
  queueLetter,
  sendLetter,
  trySending,
} from './send';
export { sampleLetter, sampleValues } from './sample-letter';
export {
  MAIL_GROUPS,
  type WordedMail,
  findWordedMail,
  listWordedMails,
  subjectOf,
} from './worded-mails';
export { checkWording, listOwnWordings, loadWording, saveWording } from './wordings';
