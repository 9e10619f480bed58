import { z } from 'zod';
import { COMPANY } from '../../common/delivery';
import { optionalText } from '../../common/fields';
import { COUNTRY_CODES } from '../../common/markets';
import { orEmpty, secretSetting, setting, switchSetting, urlSetting } from '../../common/settings';
import { below } from '../http';
import type { CarrierDescriptor } from './carrier';
import { glsCarrier } from './gls-client';

const LABELS = ['A4_2x2', 'A4_4x1', 'Thermo'] as const;

const clientNumber = z
  .string()
  .trim()
  .regex(/^\d{1,10}$/, 'fields.format');

const SETTINGS = {
  'carriers.gls_username': setting(optionalText(100), ''),
  'carriers.gls_password': secretSetting(),
  'carriers.gls_client_number': setting(orEmpty(clientNumber), ''),
  'carriers.gls_label': setting(z.enum(LABELS, 'fields.choice'), 'A4_2x2'),
  'carriers.gls_url': urlSetting('https://api.mygls.sk/ParcelService.svc/json'),
  'branches.gls_refresh': switchSetting(false),
  'branches.gls_url': urlSetting('https://map.gls-hungary.com/data/deliveryPoints'),
};

const TRACKING = {
  sk: 'https://gls-group.eu/SK/sk/sledovanie-zasielok?match=',
  cz: 'https://gls-group.eu/CZ/cs/sledovani-zasilek?match=',
};

export const gls: CarrierDescriptor<typeof SETTINGS> = {
  name: 'gls',
  companies: { [COMPANY.courier]: TRACKING, [COMPANY.glsPoint]: TRACKING },
  settings: SETTINGS,
  needs: ['carriers.gls_username', 'carriers.gls_password', 'carriers.gls_client_number'],
  collects: true,
  open: (settings, sender) =>
    glsCarrier({
      url: settings['carriers.gls_url'],
      username: settings['carriers.gls_username'],
      password: settings['carriers.gls_password'],
      clientNumber: settings['carriers.gls_client_number'],
      labelFormat: settings['carriers.gls_label'],
      sender,
    }),
  pointLists: [
    {
      name: 'gls',
      company: COMPANY.glsPoint,
      idPrefix: 'gls:',
      switchedBy: 'branches.gls_refresh',
      needs: [],
      feeds: (settings) =>
        COUNTRY_CODES.map((country) => ({
          name: `GLS ${country} feed`,
          url: below(settings['branches.gls_url'], `${country}.json`),
        })),
    },
  ],
};
