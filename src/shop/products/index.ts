export { type BulkResult, productsBulkJob, startBulkChange } from './bulk-change';
export { copyProduct } from './copy-product';
export { deleteCategory } from './delete-category';
export { deleteProduct } from './delete-product';
export { type GuidePrice, editGuide, removeGuide } from './edit-guide';
export { type ProductEdit, editProduct } from './edit-product';
export { productsFamiliesJob } from './refresh-families';
export { runFirstSales, salesCheckJob, salesRunJob } from './run-sales';
export { saveProduct, saveProducts } from './save-products';
