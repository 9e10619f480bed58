export { missingLegalDetails, nameDetails, ownCompanyNumbers } from './own-details';
export { checkVatNumber, findCompany } from './registers';
