export { AttributeTicks } from './AttributeTicks';
export { ProductCodesField } from './ProductCodesField';
export { RichText } from './RichText';
