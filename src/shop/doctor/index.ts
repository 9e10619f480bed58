export { type Finding, type Verdict, examineShop } from './examine';
