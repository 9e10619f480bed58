export { forgetMailTo } from './kept-mail';
export { isMailWaiting, smtpUrlOf } from './mail-server';
export { type MailOutcome, mailJobs, publicUrl, queueLetter, sendLetter, trySending } from './send';
