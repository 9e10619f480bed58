export { type BulkResult, startBulkChange } from './bulk-change';
export { copyProduct } from './copy-product';
export { deleteCategory } from './delete-category';
export { deleteProduct } from './delete-product';
export { type GuidePrice, editGuide, removeGuide } from './edit-guide';
export { type ProductEdit, editProduct } from './edit-product';
export { saleJobs } from './jobs';
export { runFirstSales } from './run-sales';
export { saveProduct, saveProducts } from './save-products';
