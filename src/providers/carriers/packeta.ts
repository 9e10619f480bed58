import { z } from 'zod';
import { COMPANY } from '../../common/delivery';
import { optionalText } from '../../common/fields';
import { secretSetting, setting, switchSetting, urlSetting } from '../../common/settings';
import type { Feed } from '../branch-feeds';
import { ServiceFailure, below } from '../http';
import type { CarrierDescriptor } from './carrier';
import { packetaCarrier } from './packeta-client';

const LABELS = ['A6 on A4', 'A7 on A4', 'A6 on A6', 'A7 on A7'] as const;

const SETTINGS = {
  'carriers.packeta_password': secretSetting(),
  'carriers.packeta_sender': setting(optionalText(64), ''),
  'carriers.packeta_label': setting(z.enum(LABELS, 'fields.choice'), 'A6 on A4'),
  'carriers.packeta_url': urlSetting('https://www.zasilkovna.cz/api/rest'),
  'branches.packeta_refresh': switchSetting(false),
  'branches.packeta_key': secretSetting(),
  'branches.packeta_url': urlSetting('https://pickup-point.api.packeta.com/v5'),
};

function feedsOf(baseUrl: string, key: string): Feed[] {
  if (!key) throw new ServiceFailure('Packeta', 'the setting branches.packeta_key is empty');
  return ['branch', 'box'].map((kind) => ({
    name: `Packeta ${kind} feed`,
    url: below(baseUrl, `${encodeURIComponent(key)}/${kind}/json?lang=sk`),
  }));
}

const TRACKING = {
  sk: 'https://tracking.packeta.com/sk/?id=',
  cz: 'https://tracking.packeta.com/cs/?id=',
};

export const packeta: CarrierDescriptor<typeof SETTINGS> = {
  name: 'packeta',
  companies: { [COMPANY.packeta]: TRACKING, [COMPANY.packetaHome]: TRACKING },
  connectedOnly: [COMPANY.packetaHome],
  settings: SETTINGS,
  needs: ['carriers.packeta_password'],
  senderSetting: 'carriers.packeta_sender',
  open: (settings) =>
    packetaCarrier({
      url: settings['carriers.packeta_url'],
      password: settings['carriers.packeta_password'],
      sender: settings['carriers.packeta_sender'],
      labelFormat: settings['carriers.packeta_label'],
    }),
  pointLists: [
    {
      name: 'packeta',
      company: COMPANY.packeta,
      idPrefix: 'packeta:',
      switchedBy: 'branches.packeta_refresh',
      needs: ['branches.packeta_key'],
      feeds: (settings) =>
        feedsOf(settings['branches.packeta_url'], settings['branches.packeta_key']),
      fault: 'packetaFeed',
    },
  ],
};
