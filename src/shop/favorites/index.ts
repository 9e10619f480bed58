export {
  type FavoriteList,
  addFavorites,
  categoriesOf,
  listFavorites,
  removeFavoriteCategory,
  removeFavorites,
} from './favorites';
