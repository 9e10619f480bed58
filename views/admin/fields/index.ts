export { AttributeTicks } from './AttributeTicks';
export * from './ProductCodesField';
export * from './RichText';
