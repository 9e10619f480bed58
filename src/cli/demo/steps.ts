import { addDemoAccounts } from './accounts';
import { addAttachments } from './attachments';
import { addAttributes } from './attributes';
import { addAvailability } from './availability';
import { addDemoBranches } from './branches';
import { addBuyingList } from './buying';
import { addCategories } from './categories';
import { addAfterSales } from './claims';
import { addCommunity } from './community';
import { addBanners, addOverlay, addPages } from './content';
import { addCreditTerms } from './credit';
import { addCustomerHistory } from './customer';
import type { DemoStep } from './demo';
import { addDemoFavorites } from './favorites';
import { addGiftCards } from './gift-cards';
import { addGuides } from './guides';
import { addHomeSections } from './home';
import { addLoyalty } from './loyalty';
import { addEngravedGift } from './options';
import { addOldOrders } from './old-orders';
import { addOrderHistory } from './order-history';
import { addPriceLists } from './price-lists';
import { addProducts } from './products';
import { addPromotions } from './promotions';
import { addReviews } from './reviews';
import { addSynonyms } from './search';
import { addSellers } from './sellers';
import { nameShop } from './settings';
import { addStreams } from './streams';
import { addVideo } from './video';
import { addSubscribers } from './newsletter';
import { addWatchdogs } from './watchdogs';
import { addRedirects } from './redirects';
import { addFeedCategories } from './feeds';
import { addSupplierFeed } from './supplier-feed';
import { addDemoWebhook } from './webhooks';
import { addBankLines } from './bank';

/** In order: a step may use what those before it have made. */
export const STEPS: DemoStep[] = [
  nameShop,
  addCategories,
  addAttributes,
  addAttachments,
  addProducts,
  addEngravedGift,
  addVideo,
  addGuides,
  addBanners,
  addHomeSections,
  addOverlay,
  addPages,
  addReviews,
  addSynonyms,
  addPromotions,
  addDemoBranches,
  addDemoAccounts,
  addPriceLists,
  addCreditTerms,
  addCommunity,
  addSellers,
  addLoyalty,
  addGiftCards,
  addOrderHistory,
  addDemoFavorites,
  addStreams,
  addWatchdogs,
  addSubscribers,
  addCustomerHistory,
  addOldOrders,
  addAfterSales,
  addAvailability,
  addBuyingList,
  addRedirects,
  addFeedCategories,
  addBankLines,
  addSupplierFeed,
  addDemoWebhook,
];
