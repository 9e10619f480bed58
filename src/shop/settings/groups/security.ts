import { optionalText } from '../../../common/fields';
import { secretSetting, setting, switchSetting, urlSetting } from '../../../common/settings';

export const securitySettings = {
  'staff.require_second_factor': switchSetting(false),
  'google.client_id': setting(optionalText(), ''),
  'google.client_secret': secretSetting(),
  'google.issuer_url': urlSetting('https://accounts.google.com'),
  'facebook.app_id': setting(optionalText(), ''),
  'facebook.app_secret': secretSetting(),
  'facebook.dialog_url': urlSetting('https://www.facebook.com'),
  'facebook.graph_url': urlSetting('https://graph.facebook.com'),
};
