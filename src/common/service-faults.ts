import type { Translate } from './phrases';

/**
 * What can go wrong with an outside service, in the English in which it is logged and stored with
 * a job or a packet. Each key has a text under `admin-services`.
 */
export const SERVICE_FAULTS = {
  noConnection: 'no connection',
  timeOut: 'no answer in time',
  pause: 'it has asked for a pause',
  tooLarge: 'the answer is too large',
  unreadable: 'an unreadable answer',
  withUnreadable: 'with an unreadable answer',
  noResult: 'without a result',
  unexpected: 'an unexpected answer',
  code: 'with code {code}',
  refusedCode: 'refused with code {code}',
  quote: 'its own words: {words}',
  login: 'wrong user name or password',
  apiPassword: 'wrong API password',
  clientNumber: 'no right to this client number',
  sender: 'an unknown sender',
  unknownPacket: 'an unknown packet',
  tooLateToCancel: 'the packet can no longer be cancelled',
  handedOver: 'the packet has been handed over already',
  noContract: 'the account lacks this carrier',
  testKeys: 'the keys are for testing only',
  address: 'a wrong address of the recipient',
  notCancelled: 'the cancellation is not confirmed',
  point: 'a wrong or closed pickup point',
  recipient: 'a wrong name or contact of the recipient',
  cash: 'a wrong amount or currency of the cash on delivery',
  weight: 'a wrong weight or value',
  parcel: 'wrong details of the parcel',
  noPacket: 'the answer names no packet',
  noPdf: 'the labels are no PDF',
  printedOnce: 'GLS gives a label only once. Print it in MyGLS.',
  outage: 'an error of its own',
  noRate: 'the answer has no rate of the crown',
  noBranches: 'the answer holds no open branches',
  noFeedKey: 'the setting branches.packeta_key is empty',
  branchFeed: 'Packeta branch feed',
  boxFeed: 'Packeta box feed',
  glsFeed: 'GLS {country} feed',
  postFeed: 'Slovenská pošta feed',
  pickupService: 'Pickup service',
  shrunken:
    'The open branches in {country} would fall from {before} to {after}. If that is right, lower branches.least_kept_percent.',
  noAnswer: 'no usable answer',
  noMethods: 'no payment method is on',
  noSession: 'a session without an address',
  noPayment: 'the session has no payment',
  refundUnknown: 'The refund may have been sent: check it at the gateway, then settle it by hand',
  refundByHand: 'The payment cannot be reached at {gateway}: refund it by hand',
  refundPending: 'has not finished the refund yet',
  heurekaKey: 'Heureka refused heureka.key_{country}',
  heurekaOrder: 'Heureka refused order {number}',
  documentRefused: 'the document is refused',
  mailRefused: 'The mail server refused the mail',
  mailUnreachable: 'The mail server cannot be reached',
  storage: 'The file storage at S3_URL failed',
  backupBucket: 'The bucket of backups failed',
  notReturned: 'it does not give back what was written',
  listUnreadable: 'its list of files is unreadable',
  listCut: 'its list of files breaks off',
  noBucket: 'the address is not that of a bucket',
  heldBack:
    'Held back by a restore: it was waiting at the time of the backup, and may have been done since.',
} as const;

type Sentence = (typeof SERVICE_FAULTS)[keyof typeof SERVICE_FAULTS];

/** A provider can fail only in words that have a translation. */
export type ServiceFault =
  | Sentence
  | `HTTP ${number}`
  | `HTTP ${number} ${Sentence}`
  | `HTTP ${number} with code ${string}`
  | `${Sentence} (its own words: ${string})`;

/** A service's own explanation is in a language of its choice, so it only follows ours. */
export function quoting(fault: Sentence, words: string): ServiceFault {
  return words ? `${fault} (its own words: ${words})` : fault;
}

function patternOf(sentence: string): RegExp {
  const literal = sentence.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
  return new RegExp(literal.replace(/\{(\w+)\}/g, '(?<$1>\\S+)'), 'g');
}

export function isKnownFault(stored: string): boolean {
  const sentences = Object.values(SERVICE_FAULTS);
  return /HTTP \d+$/.test(stored) || sentences.some((each) => patternOf(each).test(stored));
}

/** Puts a stored fault into the reader's language. Codes and a service's own words stay. */
export function explainFault(t: Translate, stored: string): string {
  // The longest first, since one sentence may hold another.
  const faults = Object.entries(SERVICE_FAULTS).sort(([, a], [, b]) => b.length - a.length);
  let text = stored;
  for (const [key, sentence] of faults) {
    for (const match of text.matchAll(patternOf(sentence))) {
      text = text.replace(match[0], () => t(`admin-services.${key}`, { ...match.groups }));
    }
  }
  return text;
}
