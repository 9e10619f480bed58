import { consentText, noteReminderChoice, requestSubscription } from '../../shop/newsletter';
import type { Order } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import type { Visit } from '../core/visit';

/** The labels of the order form's boxes, for those that the shop uses. */
export function marketingBoxes({ shop, language, t }: Visit): {
  newsletterConsent?: string;
  reminderRefusal?: string;
} {
  const { settings } = shop;
  return {
    newsletterConsent: settings['newsletter.offered'] ? consentText(shop, language) : undefined,
    reminderRefusal: settings['newsletter.cart_reminder']
      ? t('newsletter.reminders.atCheckout')
      : undefined,
  };
}

export interface MarketingChoices {
  consentNewsletter: boolean;
  refuseReminders: boolean;
  /** A program that orders through the call may have shown no way to refuse, so the form says so. */
  couldRefuseReminders: boolean;
}

export async function noteMarketingChoices(
  shop: Shop,
  order: Order,
  choices: MarketingChoices,
): Promise<void> {
  if (choices.refuseReminders || choices.couldRefuseReminders) {
    await noteReminderChoice(shop, order, choices.refuseReminders);
  }
  if (shop.settings['newsletter.offered'] && choices.consentNewsletter) {
    const { email, language } = order;
    await requestSubscription(shop, { email, language, source: 'checkout' });
  }
}
