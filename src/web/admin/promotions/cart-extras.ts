import { z } from 'zod';
import { GiftForm, GiftList } from '../../../../views/admin/promotions/Gifts';
import { ServiceForm, ServiceList } from '../../../../views/admin/promotions/Services';
import { amount, checkbox, integer, optional, requiredText } from '../../../common/fields';
import { unique } from '../../../common/lists';
import { found, invalidFields } from '../../../common/refusal';
import { VAT_CLASSES } from '../../../common/vat';
import {
  type GiftRow,
  type ServiceRow,
  deleteNamed,
  findNamed,
  loadNamed,
  loadNames,
  pageNamed,
  saveGift,
  saveService,
} from '../../../shop/promotions';
import { amountText, changedPicture, pictureUpload, recordRoutes } from '../core';
import { NAMES, nameValues, namesOf } from './form-parts';

const GIFT = z.object({
  ...NAMES,
  amount_min: optional(amount()),
  amount_max: optional(amount()),
  worth: optional(amount()),
  active: checkbox(),
});

const SERVICE = z.object({
  ...NAMES,
  group_key: requiredText(50),
  price: amount(),
  price_czk: optional(amount()),
  vat_class: z.enum(VAT_CLASSES, 'fields.choice'),
  position: integer(0, 10_000),
  active: checkbox(),
});

export const giftRoutes = recordRoutes({
  texts: 'admin-promotions.gifts',
  namedBy: 'name_sk',
  path: '/admin/gifts',
  listView: GiftList,
  formView: GiftForm,
  schema: GIFT,
  upload: pictureUpload({ picture: 1 }),
  list: ({ shop }, query) => pageNamed<GiftRow>(shop, 'gift', query),
  blank: () => ({ active: true }),
  async read(shop, id) {
    const gift = found(await findNamed<GiftRow>(shop, 'gift', id));
    return {
      ...nameValues(await loadNames(shop, 'gift', id)),
      amount_min: amountText(gift.amount_min),
      amount_max: amountText(gift.amount_max),
      worth: amountText(gift.worth),
      active: gift.active,
    };
  },
  extras: async ({ shop }, id = 0) => ({
    picture: (await findNamed<GiftRow>(shop, 'gift', id))?.picture,
  }),
  async save(visit, input, id) {
    const { amount_min = null, amount_max = null, worth = 0, active } = input;
    if (amount_max !== null && amount_max <= (amount_min ?? Infinity)) {
      throw invalidFields({ amount_max: 'admin-promotions.gifts.badRange' });
    }
    const picture = await changedPicture(visit, 'picture');
    const names = namesOf(input);
    return saveGift(visit.shop, { id, names, amount_min, amount_max, worth, active, picture });
  },
  remove: (shop, id) => deleteNamed(shop, 'gift', id),
});

export const serviceRoutes = recordRoutes({
  texts: 'admin-promotions.services',
  namedBy: 'name_sk',
  path: '/admin/services',
  listView: ServiceList,
  formView: ServiceForm,
  schema: SERVICE,
  list: ({ shop }, query) => pageNamed<ServiceRow>(shop, 'service', query),
  blank: () => ({ active: true, position: 0 }),
  async read(shop, id) {
    const service = found(await findNamed<ServiceRow>(shop, 'service', id));
    return {
      ...service,
      ...nameValues(await loadNames(shop, 'service', id)),
      price: amountText(service.price),
      price_czk: amountText(service.price_czk),
    };
  },
  async extras({ shop, language }) {
    const services = await loadNamed<ServiceRow>(shop, 'service', language);
    return { groups: unique(services.map((service) => service.group_key)) };
  },
  save({ shop }, input, id) {
    const { group_key, price, price_czk = null, vat_class, position, active } = input;
    const names = namesOf(input);
    return saveService(shop, {
      id,
      names,
      group_key,
      price,
      price_czk,
      vat_class,
      position,
      active,
    });
  },
  remove: (shop, id) => deleteNamed(shop, 'service', id),
});
