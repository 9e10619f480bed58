import { z } from 'zod';
import { COMPANY } from '../../common/delivery';
import { optionalText } from '../../common/fields';
import { COUNTRY_CODES, type Country } from '../../common/markets';
import {
  type ValuesOf,
  secretSetting,
  setting,
  switchSetting,
  urlSetting,
} from '../../common/settings';
import type { Feed } from '../branch-feeds';
import { ServiceFailure, below } from '../http';
import { type BalikobotAccount, SERVICE, authorizationOf } from './balikobot-api';
import { balikobotCarrier } from './balikobot-client';
import { BALIKOBOT_SERVICES } from './balikobot-services';
import type { CarrierDescriptor, PointList } from './carrier';
import { CZECH_POST_TRACKING } from './post';

const POST_SIZES = ['S', 'M', 'L', 'XL', 'none'] as const;

const SETTINGS = {
  'carriers.balikobot_user': setting(optionalText(100), ''),
  'carriers.balikobot_key': secretSetting(),
  'carriers.balikobot_post_size': setting(z.enum(POST_SIZES, 'fields.choice'), 'M'),
  'carriers.balikobot_url': urlSetting('https://apiv2.balikobot.cz'),
  'branches.dpd_refresh': switchSetting(false),
  'branches.sps_refresh': switchSetting(false),
  'branches.ppl_refresh': switchSetting(false),
  'branches.balikovna_refresh': switchSetting(false),
};

type Settings = ValuesOf<typeof SETTINGS>;

const NEEDS: (keyof Settings)[] = ['carriers.balikobot_user', 'carriers.balikobot_key'];

function everywhere(page: string): Record<Country, string> {
  return { sk: page, cz: page };
}

const DPD = {
  sk: 'https://tracking.dpd.de/status/sk_SK/parcel/',
  cz: 'https://tracking.dpd.de/status/cs_CZ/parcel/',
};
const SPS = everywhere('https://t-t.sps-sro.sk/result.php?cmd=SDG_SEARCH&sprache=SK&sdg_lfdnr=');
const PPL = everywhere('https://www.ppl.cz/vyhledat-zasilku?shipmentId=');

function accountOf(settings: Settings): BalikobotAccount {
  return {
    url: settings['carriers.balikobot_url'],
    user: settings['carriers.balikobot_user'],
    key: settings['carriers.balikobot_key'],
  };
}

function feedsOf(account: BalikobotAccount, company: number): Feed[] {
  if (!account.user || !account.key) {
    throw new ServiceFailure(SERVICE, 'wrong user name or password');
  }
  const { carrier, types } = BALIKOBOT_SERVICES[company] ?? {};
  return COUNTRY_CODES.filter((country) => types?.[country]).map((country) => {
    const list = `${carrier}/fullbranches/service/${types?.[country]}`;
    // Balíkovna's list is Czech, and takes no country.
    const path = company === COMPANY.balikovna ? list : `${list}/country/${country.toUpperCase()}`;
    return {
      name: `${SERVICE} (${carrier}, ${country})`,
      url: below(account.url, path),
      headers: authorizationOf(account),
      balikobotCountry: country,
    };
  });
}

function pointList(
  name: 'dpd' | 'sps' | 'ppl' | 'balikovna',
  company: number,
): PointList<typeof SETTINGS> {
  return {
    name,
    company,
    idPrefix: `${name}:`,
    switchedBy: `branches.${name}_refresh`,
    needs: NEEDS,
    feeds: (settings) => feedsOf(accountOf(settings), company),
    fault: 'balikobotFeed',
  };
}

export const balikobot: CarrierDescriptor<typeof SETTINGS> = {
  name: 'balikobot',
  companies: {
    [COMPANY.dpd]: DPD,
    [COMPANY.dpdPoint]: DPD,
    [COMPANY.sps]: SPS,
    [COMPANY.spsPoint]: SPS,
    [COMPANY.ppl]: PPL,
    [COMPANY.pplPoint]: PPL,
    [COMPANY.czechPost]: everywhere(CZECH_POST_TRACKING),
    [COMPANY.balikovna]: everywhere(CZECH_POST_TRACKING),
  },
  connectedOnly: Object.keys(BALIKOBOT_SERVICES).map(Number),
  settings: SETTINGS,
  needs: NEEDS,
  lineOf: (company) => BALIKOBOT_SERVICES[company]?.carrier,
  open(settings, _sender, carrier = '') {
    const size = settings['carriers.balikobot_post_size'];
    const postSize = size === 'none' ? undefined : size;
    return balikobotCarrier({ ...accountOf(settings), carrier, postSize });
  },
  pointLists: [
    pointList('dpd', COMPANY.dpdPoint),
    pointList('sps', COMPANY.spsPoint),
    pointList('ppl', COMPANY.pplPoint),
    pointList('balikovna', COMPANY.balikovna),
  ],
};
