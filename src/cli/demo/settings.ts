import { COMPANY } from '../../common/delivery';
import { createShop, holdsShop } from '../../shop/operations';
import { changeSettings } from '../../shop/settings';
import type { Shop } from '../../shop/shop';

const NAME = 'Klbôčko';
const DEMO_OWNER = 'majitelka@klbocko.example';

export async function nameShop(shop: Shop): Promise<void> {
  if (!(await holdsShop(shop))) await createShop(shop, { name: NAME, email: DEMO_OWNER });
  await changeSettings(shop, {
    'shop.demo': true,
    'shipping.companies': shop.settings['shipping.companies'].map((company) =>
      company.id === COMPANY.dpd ? { ...company, enabled: true } : company,
    ),
    'shop.name': NAME,
    'shop.tagline': 'Všetko na tvorenie, pečenie a oslavy',
    'shop.tagline_cs': 'Vše na tvoření, pečení a oslavy',
    'shop.tagline_en': 'Everything for crafting, baking and parties',
    'shop.email': 'ahoj@klbocko.example',
    'shop.phone': '+421 900 000 000',
    'company.name': 'Klbôčko demo s. r. o.',
    'company.street': 'Jarmočná 12',
    'company.town': 'Banská Štiavnica',
    'company.zip': '969 01',
    'company.number': '00000001',
    'company.tax_number': '2000000002',
    'company.vat_number': 'SK2000000002',
    'company.register': 'Vymyslená firma, ktorá nie je zapísaná v obchodnom registri',
  });
}
