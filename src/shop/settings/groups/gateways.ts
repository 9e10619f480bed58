import { optionalText } from '../../../common/fields';
import { secretSetting, setting, switchSetting, urlSetting } from '../../../common/settings';

export const gatewaysSettings = {
  'comgate.merchant': setting(optionalText(64), ''),
  'comgate.secret': secretSetting(),
  'comgate.test': switchSetting(false),
  'comgate.bank_buttons': switchSetting(true),
  'comgate.instalments': switchSetting(true),
  'comgate.url': urlSetting('https://payments.comgate.cz/v2.0'),
  /** A test key puts Stripe into test mode. */
  'stripe.secret_key': secretSetting(),
  'stripe.webhook_secret': secretSetting(),
  'stripe.url': urlSetting('https://api.stripe.com'),
};
