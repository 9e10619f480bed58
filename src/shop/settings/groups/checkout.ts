import { secretSetting, urlSetting } from '../../../common/settings';

export const checkoutSettings = {
  /** Keys of Heureka's "Overené zákazníkmi"; each country has its own. */
  'heureka.key_sk': secretSetting(),
  'heureka.key_cz': secretSetting(),
  'heureka.url_sk': urlSetting('https://api.heureka.sk'),
  'heureka.url_cz': urlSetting('https://api.heureka.cz'),
};
