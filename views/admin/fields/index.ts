export { AttributeTicks } from './AttributeTicks';
export { CategoryField, CategorySearch, areFew } from './CategoryField';
export { ProductCodesField } from './ProductCodesField';
export { RichText } from './RichText';
export { SuggestingField } from './SuggestingField';
