export * from './ProductCodesField';
export * from './RichText';
