import { CARRIER_COMPANIES, PICKUP_COMPANIES } from '../../src/common/delivery';
import { MAP_COMPANY } from '../../src/common/pickup';
import { selectTexts } from '../../src/platform/translations';
import { CARRIERS, POINT_LISTS } from '../../src/providers/carriers';
import { GATEWAYS } from '../../src/providers/gateways';
import { SETTINGS, settingKeysOf } from '../../src/shop/settings';

const sorted = (ids) => ids.map(Number).sort((one, other) => one - other);

function textsOf({ name, needs, ...service }) {
  const fields = settingKeysOf(service).filter((key) => !SETTINGS[key].isAddress);
  const refused = [`admin-doctor.found.${name}Refused`, `admin-doctor.cure.${name}Refused`];
  return [
    `admin-settings.label.topic.${name}`,
    ...fields.map((key) => `admin-settings.label.${key}`),
    `admin-doctor.subject.${name}`,
    ...(needs.length > 0 ? refused : []),
  ];
}

test('every gateway and carrier has the texts of its pages', () => {
  const keys = [
    ...[...GATEWAYS, ...CARRIERS].flatMap(textsOf),
    ...GATEWAYS.flatMap(({ offers }) =>
      offers.flatMap(({ key }) => [`payments.gateway.${key}`, `payments.gatewayNote.${key}`]),
    ),
    ...CARRIERS.filter(({ open }) => open).map(({ name }) => `admin-dispatch.carrier.${name}`),
    ...CARRIERS.filter(({ senderSetting }) => senderSetting).map(
      ({ name }) => `admin-dispatch.problem.noSender.${name}`,
    ),
    ...POINT_LISTS.map(({ name }) => `admin-doctor.subject.${name}Points`),
  ];
  const texts = selectTexts('sk', keys);
  expect(keys.filter((key) => !texts[key])).toEqual([]);
});

test('each company that sends parcels has one carrier, and each with points has one list', () => {
  const served = CARRIERS.flatMap(({ companies }) => Object.keys(companies));
  const listed = sorted(POINT_LISTS.map(({ company }) => company));
  expect(sorted(served)).toEqual(sorted(CARRIER_COMPANIES));
  expect(listed).toEqual(sorted(PICKUP_COMPANIES));
  expect(listed).toEqual(sorted(Object.keys(MAP_COMPANY)));
});
