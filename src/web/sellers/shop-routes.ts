import { z } from 'zod';
import { ShopDataFailure, ShopDataPage } from '../../../views/sellers/ShopDataPage';
import { companyNumber } from '../../common/company-fields';
import { checkbox, longText, optional, optionalText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { iban } from '../../common/iban';
import { say } from '../../common/phrases';
import { notFound } from '../../common/refusal';
import { LARGEST_SHOP_IMAGE, SELLER_PATHS } from '../../common/sellers';
import { MEDIUM_LIFE } from '../../common/toast-lives';
import { outageOf } from '../../platform/outages';
import { type Seller, type ShopDraft, saveShopData } from '../../shop/sellers';
import { accountPage } from '../customers/account-page';
import { type FormSpec, form } from '../core/form';
import { asRefusal } from '../core/refusals';
import { type Reply, json, redirect, withStatus } from '../core/reply';
import { type CallReply, type Route, get } from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';
import { refusalToast } from '../layout/page';
import { CALLS, SELLER, ownSeller, uploadIn } from './access';
import { sellerJson } from './json';

const FIELDS = z.object({
  name: optionalText(80),
  description: longText(2000),
  iban: optional(iban()).transform((text) => text ?? ''),
  company_number: companyNumber(),
  is_vat_payer: checkbox(),
});

const LOAD_FAILED = 'sellers.shop.loadFailed';
const SAVE_FAILED = 'sellers.shop.failed';

async function loadShopData(visit: Visit): Promise<Seller | undefined> {
  try {
    return await ownSeller(visit);
  } catch (error) {
    throw asRefusal(visit, error, LOAD_FAILED);
  }
}

async function showShopData(visit: Visit, refused?: FormState): Promise<Reply> {
  const meta = { title: visit.t('layout.account.shop'), toast: refusalToast(refused, MEDIUM_LIFE) };
  try {
    return await accountPage(
      visit,
      ShopDataPage,
      { seller: await ownSeller(visit), refused },
      meta,
    );
  } catch (error) {
    const { phrase, status } = asRefusal(visit, error, LOAD_FAILED);
    const cause = phrase === LOAD_FAILED ? undefined : say(visit.t, phrase);
    return withStatus(await accountPage(visit, ShopDataFailure, { cause }, meta), status);
  }
}

async function answerShopData(visit: Visit): Promise<CallReply<'GET /api/consumer/seller'>> {
  const seller = await loadShopData(visit);
  return json(seller ? sellerJson(seller) : null);
}

function answerSaved(visit: Visit, seller: Seller): CallReply<'POST /api/consumer/seller'> {
  return json({ success: true, message: visit.t('sellers.shop.saved'), ...sellerJson(seller) });
}

const saving: FormSpec<ShopDraft, Seller> = {
  ...SELLER,
  limit: { times: 30, seconds: 600 },
  upload: {
    fields: { image: 1 },
    maxBytes: LARGEST_SHOP_IMAGE,
    tooLarge: 'sellers.shop.largeImage',
  },
  schema: FIELDS,
  act(visit, input) {
    // A browser leaves out a box that is not ticked, so the VAT status goes with the IBAN.
    const isGiven = (name: string): boolean =>
      name in visit.body || (name === 'is_vat_payer' && 'iban' in visit.body);
    const given = Object.entries(input).filter(([name]) => isGiven(name));
    const draft = { ...Object.fromEntries(given), image: uploadIn(visit, 'image')?.content };
    return saveShopData(visit.shop, accountOf(visit).id, draft).catch((error: unknown) => {
      // An outage passes as it is, so that the form comes back with what was typed.
      throw outageOf(error) ? error : asRefusal(visit, error, SAVE_FAILED);
    });
  },
};

export const shopDataRoutes: Route[] = [
  get(SELLER_PATHS.shop, SELLER, (visit) => showShopData(visit)),
  ...form({
    ...saving,
    page: {
      path: SELLER_PATHS.shop,
      done: (visit) =>
        redirect(visit.href(SELLER_PATHS.shop), {
          phrase: 'sellers.shop.saved',
          life: MEDIUM_LIFE,
        }),
      refused: (visit, state, refusal) => {
        const isGeneral = refusal.phrase === 'errors.invalid';
        const message = isGeneral ? visit.t(SAVE_FAILED) : state.message;
        return showShopData(visit, { ...state, message });
      },
    },
  }),
  ...([CALLS, `${CALLS}/data`] as const).flatMap((path) => [
    get(path, SELLER, answerShopData),
    ...form({ ...saving, call: { path, done: answerSaved } }),
  ]),
  get(`${CALLS}/data/:id`, SELLER, async (visit) => {
    const seller = await loadShopData(visit);
    if (seller?.id !== idParam(visit)) throw notFound();
    return json(sellerJson(seller));
  }),
];
