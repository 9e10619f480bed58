import { type Setting, orEmpty, setting, urlSetting } from '../../../common/settings';

/** Empty switches the register off. */
function registerSetting(address: string): Setting<string> {
  return setting(orEmpty(urlSetting(address).schema), address);
}

export const companiesSettings = {
  'companies.vies_url': registerSetting('https://ec.europa.eu/taxation_customs/vies/rest-api'),
  'companies.rpo_url': registerSetting('https://api.statistics.sk/rpo/v1'),
  'companies.ruz_url': registerSetting('https://www.registeruz.sk/cruz-public/api'),
  'companies.ares_url': registerSetting('https://ares.gov.cz/ekonomicke-subjekty-v-be/rest'),
};
