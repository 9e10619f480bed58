export { missingLegalDetails, nameDetails, ownCompanyNumbers } from './own-details';
export { checkVatNumber, findCompany, findTaxNumber } from './registers';
