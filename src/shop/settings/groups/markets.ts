import { switchSetting } from '../../../common/settings';

export const marketsSettings = {
  'markets.sk': switchSetting(true),
  'markets.cz': switchSetting(true),
  'languages.en': switchSetting(true),
  'languages.de': switchSetting(true),
  'languages.ro': switchSetting(true),
  'languages.hu': switchSetting(true),
};
