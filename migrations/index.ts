import type { Knex } from 'knex';
import * as platform from './001_platform';
import * as customers from './002_customers';
import * as catalog from './003_catalog';
import * as orders from './004_orders';
import * as cart from './005_cart';
import * as search from './006_search';
import * as content from './007_content';
import * as reviews from './008_reviews';
import * as imports from './009_imports';
import * as guides from './010_guides';
import * as shipping from './011_shipping';
import * as promotions from './012_promotions';
import * as payments from './013_payments';
import * as invoices from './014_invoices';
import * as gateways from './015_gateways';
import * as security from './016_security';
import * as account from './017_account';
import * as loyalty from './018_loyalty';
import * as favorites from './019_favorites';
import * as staff from './020_staff';
import * as dispatch from './021_dispatch';
import * as sales from './022_sales';
import * as secondFactor from './023_second_factor';
import * as sellers from './024_sellers';
import * as claims from './025_claims';
import * as watchdog from './026_watchdog';
import * as community from './027_community';
import * as streams from './028_streams';
import * as uploads from './029_uploads';
import * as redirects from './030_redirects';
import * as feeds from './031_feeds';
import * as bank from './032_bank';
import * as backups from './033_backups';
import * as books from './034_books';
import * as trigrams from './035_trigrams';
import * as regularPrices from './036_regular_prices';
import * as forms from './037_forms';
import * as cartNotices from './038_cart_notices';
import * as orderMoney from './039_order_money';
import * as accountsAndSellers from './040_accounts_and_sellers';
import * as branchHolidays from './041_branch_holidays';
import * as jobClock from './042_job_clock';
import * as backupCopies from './043_backup_copies';
import * as keptMails from './044_kept_mails';
import * as textKeys from './045_text_keys';
import * as measures from './046_measures';
import * as options from './047_options';
import * as priceLists from './048_price_lists';
import * as dealsAndSuppliers from './049_deals_and_suppliers';
import * as availabilityAndSeo from './050_availability_and_seo';
import * as bulkChoices from './051_bulk_choices';
import * as giftCards from './052_gift_cards';
import * as eInvoices from './053_e_invoices';
import * as credit from './054_credit';
import * as orderEdits from './055_order_edits';
import * as carriers from './056_carriers';
import * as refundTallies from './057_refund_tallies';
import * as staffRights from './058_staff_rights';
import * as journal from './059_journal';
import * as importedSales from './060_imported_sales';
import * as oldOrders from './061_old_orders';
import * as lookDraft from './062_look_draft';
import * as homeAndMenus from './063_home_and_menus';
import * as newsletter from './064_newsletter';
import * as reviewsAndWritings from './065_reviews_and_writings';
import * as orderSources from './066_order_sources';
import * as supplierFeeds from './067_supplier_feeds';
import * as reports from './068_reports';
import * as integrations from './069_integrations';
import * as webhooks from './070_webhooks';
import * as orderFeeds from './071_order_feeds';
import * as moves from './072_moves';
import * as invoiceDigits from './075_invoice_digits';
import * as untrackedFamilies from './076_untracked_families';

/** In order. The names are stored in every shop's database, so none may ever change. */
export const MIGRATIONS: Record<string, (db: Knex) => Promise<void>> = {
  '001_platform': platform.up,
  '002_customers': customers.up,
  '003_catalog': catalog.up,
  '004_orders': orders.up,
  '005_cart': cart.up,
  '006_search': search.up,
  '007_content': content.up,
  '008_reviews': reviews.up,
  '009_imports': imports.up,
  '010_guides': guides.up,
  '011_shipping': shipping.up,
  '012_promotions': promotions.up,
  '013_payments': payments.up,
  '014_invoices': invoices.up,
  '015_gateways': gateways.up,
  '016_security': security.up,
  '017_account': account.up,
  '018_loyalty': loyalty.up,
  '019_favorites': favorites.up,
  '020_staff': staff.up,
  '021_dispatch': dispatch.up,
  '022_sales': sales.up,
  '023_second_factor': secondFactor.up,
  '024_sellers': sellers.up,
  '025_claims': claims.up,
  '026_watchdog': watchdog.up,
  '027_community': community.up,
  '028_streams': streams.up,
  '029_uploads': uploads.up,
  '030_redirects': redirects.up,
  '031_feeds': feeds.up,
  '032_bank': bank.up,
  '033_backups': backups.up,
  '034_books': books.up,
  '035_trigrams': trigrams.up,
  '036_regular_prices': regularPrices.up,
  '037_forms': forms.up,
  '038_cart_notices': cartNotices.up,
  '039_order_money': orderMoney.up,
  '040_accounts_and_sellers': accountsAndSellers.up,
  '041_branch_holidays': branchHolidays.up,
  '042_job_clock': jobClock.up,
  '043_backup_copies': backupCopies.up,
  '044_kept_mails': keptMails.up,
  '045_text_keys': textKeys.up,
  '046_measures': measures.up,
  '047_options': options.up,
  '048_price_lists': priceLists.up,
  '049_deals_and_suppliers': dealsAndSuppliers.up,
  '050_availability_and_seo': availabilityAndSeo.up,
  '051_bulk_choices': bulkChoices.up,
  '052_gift_cards': giftCards.up,
  '053_e_invoices': eInvoices.up,
  '054_credit': credit.up,
  '055_order_edits': orderEdits.up,
  '056_carriers': carriers.up,
  '057_refund_tallies': refundTallies.up,
  '058_staff_rights': staffRights.up,
  '059_journal': journal.up,
  '060_imported_sales': importedSales.up,
  '061_old_orders': oldOrders.up,
  '062_look_draft': lookDraft.up,
  '063_home_and_menus': homeAndMenus.up,
  '064_newsletter': newsletter.up,
  '065_reviews_and_writings': reviewsAndWritings.up,
  '066_order_sources': orderSources.up,
  '067_supplier_feeds': supplierFeeds.up,
  '068_reports': reports.up,
  '069_integrations': integrations.up,
  '070_webhooks': webhooks.up,
  '071_order_feeds': orderFeeds.up,
  '072_moves': moves.up,
  '075_invoice_digits': invoiceDigits.up,
  '076_untracked_families': untrackedFamilies.up,
};
