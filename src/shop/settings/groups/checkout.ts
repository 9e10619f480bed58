import { secretSetting } from '../definition';

export const checkoutSettings = {
  /** Keys of Heureka's "Overené zákazníkmi"; each country has its own. */
  'heureka.key_sk': secretSetting(),
  'heureka.key_cz': secretSetting(),
};
