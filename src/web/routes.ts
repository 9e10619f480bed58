import { adminGiftCardRoutes } from './admin/gift-cards/routes';
import type { Route } from './core/route';
import { apiRoutes } from './api/routes';
import { integrationsRoutes } from './integrations/routes';
import { giftCardRoutes } from './gift-cards/routes';
import { systemRoutes } from './system/routes';
import { catalogRoutes } from './catalog/routes';
import { layoutRoutes } from './layout/routes';
import { contactRoutes } from './storefront/contact-routes';
import { homeRoutes } from './storefront/home-routes';
import { productsRoutes } from './catalog/product-routes';
import { reviewsRoutes } from './reviews/routes';
import { searchRoutes } from './search/routes';
import { guidesRoutes } from './guides/routes';
import { contentRoutes } from './content/routes';
import { favoritesRoutes } from './favorites/routes';
import { crawlersRoutes } from './storefront/crawler-routes';
import { cartRoutes } from './cart/routes';
import { ordersRoutes } from './orders/routes';
import { paymentsRoutes } from './payments/routes';
import { documentsRoutes } from './documents/routes';
import { pickupRoutes } from './shipping/routes';
import { companiesRoutes } from './companies/routes';
import { securityRoutes } from './sign-in/routes';
import { accountRoutes } from './customers/routes';
import { loyaltyRoutes } from './loyalty/routes';
import { privacyRoutes } from './privacy/routes';
import { adminOperationsRoutes } from './admin/operations/routes';
import { adminCreditRoutes } from './admin/credit/routes';
import { adminOrdersRoutes } from './admin/orders/routes';
import { adminDispatchRoutes } from './admin/dispatch/routes';
import { adminProductRoutes } from './admin/products/routes';
import { adminStockRoutes } from './admin/stock/routes';
import { adminBuyingRoutes } from './admin/buying/routes';
import { adminReportRoutes } from './admin/reports/routes';
import { adminSuppliersRoutes } from './admin/suppliers/routes';
import { adminCustomersRoutes } from './admin/customers/routes';
import { adminLoyaltyRoutes } from './admin/loyalty/routes';
import { adminReviewRoutes } from './admin/reviews/routes';
import { adminSearchRoutes } from './admin/search/routes';
import { adminOptionsRoutes } from './admin/options/routes';
import { adminPromotionsRoutes } from './admin/promotions/routes';
import { adminContentRoutes } from './admin/content/routes';
import { adminStorefrontRoutes } from './admin/storefront/routes';
import { adminSettingsRoutes } from './admin/settings/routes';
import { adminTokenRoutes } from './admin/integrations/tokens';
import { adminStaffRoutes } from './admin/staff/routes';
import { sellersRoutes } from './sellers/routes';
import { claimsRoutes } from './claims/routes';
import { newsletterRoutes } from './newsletter/routes';
import { watchdogRoutes } from './watchdog/routes';
import { reviewWritingRoutes } from './reviews/writing-routes';
import { communityRoutes } from './community/routes';
import { streamsRoutes } from './streams/routes';
import { adminSellersRoutes } from './admin/sellers/routes';
import { adminMailRoutes } from './admin/mail/routes';
import { adminNewsletterRoutes } from './admin/newsletter/routes';
import { adminWatchdogRoutes } from './admin/watchdog/routes';
import { adminClaimsRoutes } from './admin/claims/routes';
import { adminCommunityRoutes } from './admin/community/routes';
import { adminStreamsRoutes } from './admin/streams/routes';
import { lookRoutes } from './look/routes';
import { adminLookRoutes } from './admin/look/routes';
import { feedsRoutes } from './feeds/routes';
import { adminImportsRoutes } from './admin/imports/routes';
import { adminWebhooksRoutes } from './admin/webhooks/routes';
import { webhookCalls } from './webhooks/routes';
import { adminSupplierFeedsRoutes } from './admin/supplier-feeds/routes';
import { adminMovesRoutes } from './admin/moves/routes';
import { adminUndoRoutes } from './admin/undo/routes';
import { oldOrderRoutes } from './old-orders/routes';
import { adminOldOrderRoutes } from './admin/old-orders/routes';
import { adminMoveCheckRoutes } from './admin/move-check/routes';
import { adminRedirectsRoutes } from './admin/redirects/routes';
import { adminFeedsRoutes } from './admin/feeds/routes';
import { adminBankRoutes } from './admin/bank/routes';
import { adminAccountingRoutes } from './admin/accounting/routes';
import { adminBackupsRoutes } from './admin/backups/routes';
import { adminBooksRoutes } from './admin/books/routes';

/** The first match answers, so the categories, which take any first segment, come last. */
export const ROUTES: Route[] = [
  ...systemRoutes,
  ...apiRoutes,
  ...layoutRoutes,
  ...lookRoutes,
  ...homeRoutes,
  ...contactRoutes,
  ...productsRoutes,
  ...reviewsRoutes,
  ...searchRoutes,
  ...guidesRoutes,
  ...contentRoutes,
  ...favoritesRoutes,
  ...crawlersRoutes,
  ...cartRoutes,
  ...ordersRoutes,
  ...paymentsRoutes,
  ...documentsRoutes,
  ...pickupRoutes,
  ...companiesRoutes,
  ...securityRoutes,
  ...accountRoutes,
  ...oldOrderRoutes,
  ...loyaltyRoutes,
  ...giftCardRoutes,
  ...privacyRoutes,
  ...adminCreditRoutes,
  ...adminOperationsRoutes,
  ...adminOrdersRoutes,
  ...adminOldOrderRoutes,
  ...adminDispatchRoutes,
  ...adminProductRoutes,
  ...adminStockRoutes,
  ...adminSuppliersRoutes,
  ...adminBuyingRoutes,
  ...adminReportRoutes,
  ...adminCustomersRoutes,
  ...adminOptionsRoutes,
  ...adminPromotionsRoutes,
  ...adminLoyaltyRoutes,
  ...adminGiftCardRoutes,
  ...adminReviewRoutes,
  ...adminSearchRoutes,
  ...adminContentRoutes,
  ...adminStorefrontRoutes,
  ...adminSettingsRoutes,
  ...adminLookRoutes,
  ...adminStaffRoutes,
  ...adminTokenRoutes,
  ...sellersRoutes,
  ...claimsRoutes,
  ...newsletterRoutes,
  ...watchdogRoutes,
  ...reviewWritingRoutes,
  ...communityRoutes,
  ...streamsRoutes,
  ...adminSellersRoutes,
  ...adminMailRoutes,
  ...adminNewsletterRoutes,
  ...adminWatchdogRoutes,
  ...adminClaimsRoutes,
  ...adminCommunityRoutes,
  ...adminStreamsRoutes,
  ...feedsRoutes,
  ...adminMovesRoutes,
  ...adminImportsRoutes,
  ...adminUndoRoutes,
  ...adminMoveCheckRoutes,
  ...adminSupplierFeedsRoutes,
  ...adminRedirectsRoutes,
  ...adminFeedsRoutes,
  ...adminBankRoutes,
  ...adminAccountingRoutes,
  ...adminBackupsRoutes,
  ...adminBooksRoutes,
  ...integrationsRoutes,
  ...adminWebhooksRoutes,
  ...webhookCalls,
  ...catalogRoutes,
];
