export { browseCategory, findProducts } from './find-products';
export { type Home, loadHome } from './home';
