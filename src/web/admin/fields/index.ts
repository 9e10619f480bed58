export { categoryChoices, postedCategories, postedCategory } from './categories';
export { productCodes, readProductCodes, readProductIds, writeProductCodes } from './product-codes';
export { richText } from './rich-text';
