import { faceValue } from '../../common/gift-cards';
import { LANGUAGES, type Language } from '../../common/markets';
import { type Currency, type Minor, toMajor } from '../../common/money';
import { translator } from '../../platform/translations';
import { findFreeCode } from '../catalog';
import { fromEuros } from '../pricing';
import { saveProduct } from '../products';
import { type Shop, transact } from '../shop';

export interface CardOffer {
  euros: Minor;
  /** Without it, the euros at today's rate. Either way it stays, as the name states it. */
  crowns?: Minor;
}

function textOf(language: Language, prices: Record<Currency, Minor>): object {
  const t = translator(language);
  const currency = language === 'cs' ? 'CZK' : 'EUR';
  const amount = faceValue(prices[currency], currency, language);
  return { name: t('gift-cards.named', { amount }), description: t('gift-cards.description') };
}

/** Makes the product that sells cards of one amount. A card is worth what was paid for it. */
export function sellGiftCard(shop: Shop, offer: CardOffer): Promise<number> {
  const { euros, crowns = fromEuros(shop.settings, euros, 'CZK') } = offer;
  const prices = { EUR: euros, CZK: crowns };
  return transact(shop, async (shop) => {
    const code = `DK-${toMajor(euros)}`;
    const isTaken = await shop.db('products').where({ code }).first('id');
    return saveProduct(shop, {
      fields: {
        code: isTaken ? await findFreeCode(shop, code) : code,
        type: 'attachment',
        is_gift_card: true,
        vat_class: 'zero',
      },
      texts: Object.fromEntries(LANGUAGES.map((language) => [language, textOf(language, prices)])),
      prices: [
        { currency: 'EUR', tier: 'retail', amount: euros },
        { currency: 'CZK', tier: 'retail', amount: crowns },
      ],
    });
  });
}

/** Hidden ones too. */
export async function listCardProductIds({ db }: Shop): Promise<number[]> {
  return db('products').where({ is_gift_card: true, type: 'attachment' }).orderBy('id').pluck('id');
}
