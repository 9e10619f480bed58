import { addAttachments } from './attachments';
import { addAttributes } from './attributes';
import { addCategories } from './categories';
import { addBanners, addOverlay, addPages } from './content';
import type { DemoStep } from './demo';
import { addGuides } from './guides';
import { addOrderHistory } from './order-history';
import { addProducts } from './products';
import { addReviews } from './reviews';
import { addSynonyms } from './search';
import { nameShop } from './settings';
import { addVideo } from './video';
import { addPromotions } from './promotions';
import { addDemoBranches } from './branches';
import { addDemoAccounts } from './accounts';
import { addLoyalty } from './loyalty';
import { addCustomerHistory } from './customer';
import { addDemoFavorites } from './favorites';
import { addWatchdogs } from './watchdogs';
import { addStreams } from './streams';
import { addAfterSales } from './claims';

/** In order: a step may use what those before it have made. */
export const STEPS: DemoStep[] = [
  nameShop,
  addCategories,
  addAttributes,
  addAttachments,
  addProducts,
  addVideo,
  addGuides,
  addBanners,
  addOverlay,
  addPages,
  addReviews,
  addSynonyms,
  addPromotions,
  addDemoBranches,
  addDemoAccounts,
  addOrderHistory,
  addDemoFavorites,
  addLoyalty,
  addStreams,
  addWatchdogs,
  addCustomerHistory,
  addAfterSales,
];
