export const NEWSLETTER_PATHS = {
  box: '/newsletter',
  confirm: '/newsletter/potvrdenie',
  subscription: '/newsletter/odber',
  reminders: '/newsletter/pripomienky',
  remindedCart: '/nakupny-kosik/pripomienka',
  account: '/moje/sukromie/newsletter',
} as const;
