export { forgetMailTo, mailReleaseJob } from './kept-mail';
export { isMailWaiting, smtpUrlOf } from './mail-server';
export {
  type MailOutcome,
  mailSendJob,
  publicUrl,
  queueLetter,
  sendLetter,
  trySending,
} from './send';
