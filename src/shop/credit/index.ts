export { type Credit, findCredit, limitFault, selectUnpaid, sumCreditUsed } from './limit';
export {
  type CreditTerms,
  type OwnTerms,
  findCreditTerms,
  findGroupTerms,
  findOwnTerms,
  hasCreditTerms,
  saveCreditTerms,
} from './terms';
