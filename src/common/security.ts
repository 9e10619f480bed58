/** What the server and the browser both know about signing up and in. */

export const SHORTEST_PASSWORD = 8;
export const LONGEST_PASSWORD = 256;

export const SECURITY_PATHS = {
  activation: '/registracia/aktivacia',
  recovery: '/obnovenie',
  newPassword: '/obnovenie/heslo',
  password: '/moje/heslo',
  cleanup: '/obnova',
} as const;

export const SOCIAL_PROVIDERS = ['google', 'facebook'] as const;
export type SocialProvider = (typeof SOCIAL_PROVIDERS)[number];
export const PROVIDER_NAMES: Record<SocialProvider, string> = {
  google: 'Google',
  facebook: 'Facebook',
};

/** What a link to sign-in or sign-up carries from step to step: the target, a role, a referral. */
export type Intent = Partial<Record<'r' | 'type' | 'ref', string>>;
