import { z } from 'zod';
import { CardPage } from '../../../../views/admin/gift-cards/CardPage';
import { CardsPage } from '../../../../views/admin/gift-cards/CardsPage';
import { IssuePage, SellPage } from '../../../../views/admin/gift-cards/NewCardPages';
import { amount, checkbox, optional, optionalText } from '../../../common/fields';
import { blankForm } from '../../../common/forms';
import { maskCode } from '../../../common/gift-cards';
import { formatMoney } from '../../../common/money';
import { found } from '../../../common/refusal';
import { loadOffers } from '../../../shop/catalog';
import { giftCardPdf } from '../../../shop/documents';
import {
  type GiftCard,
  findGiftCard,
  issueGiftCard,
  listCardEntries,
  listCardProductIds,
  listGiftCards,
  sellGiftCard,
  setCardBlocked,
  stateOfCard,
  sumOutstanding,
} from '../../../shop/gift-cards';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf, staffViewer } from '../core';

const PATH = '/admin/gift-cards';

const WORTH = amount().refine((minor) => minor > 0, 'admin-gift-cards.aboveZero');

function logged(action: string, card: GiftCard): { action: string; subject: string; path: string } {
  const subject = `${maskCode(card.code)} (${formatMoney(card.amount, card.currency, 'sk')})`;
  return { action: `admin-gift-cards.log.${action}`, subject, path: `${PATH}/${card.id}` };
}

async function showCards(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const query = listQueryOf(visit);
  const { items, total } = await listGiftCards(shop, query);
  const props = {
    query,
    list: { items: items.map((card) => ({ ...card, state: stateOfCard(card) })), total },
    outstanding: await sumOutstanding(shop),
    products: await loadOffers(shop, staffViewer(visit), await listCardProductIds(shop)),
  };
  return adminPage(visit, CardsPage, props, visit.t('admin.nav.gift-cards'));
}

async function showCard(visit: Visit): Promise<Reply> {
  const card = found(await findGiftCard(visit.shop, idParam(visit)));
  const entries = await listCardEntries(visit.shop, card.id);
  const title = `${visit.t('gift-cards.name')} ${maskCode(card.code)}`;
  return adminPage(visit, CardPage, { title, card, state: stateOfCard(card), entries }, title);
}

function showIssuing(visit: Visit, state = blankForm({ currency: 'EUR' })): Promise<Reply> {
  return adminPage(visit, IssuePage, { state }, visit.t('admin-gift-cards.issue.title'));
}

function showSelling(visit: Visit, state = blankForm()): Promise<Reply> {
  return adminPage(visit, SellPage, { state }, visit.t('admin-gift-cards.sell.title'));
}

export const adminGiftCardRoutes: Route[] = [
  get(PATH, ADMIN, showCards),
  get(`${PATH}/issue`, ADMIN, (visit) => showIssuing(visit)),
  ...adminForm({
    path: `${PATH}/issue`,
    schema: z.object({
      amount: WORTH,
      currency: z.enum(['EUR', 'CZK'], 'fields.choice'),
      note: optionalText(),
    }),
    act: ({ shop }, card) => issueGiftCard(shop, card),
    log: (card) => logged('issued', card),
    done: (visit, { id }) => redirect(visit.href(`${PATH}/${id}`), SAVED),
    refused: showIssuing,
  }),
  get(`${PATH}/sell`, ADMIN, (visit) => showSelling(visit)),
  ...adminForm({
    path: `${PATH}/sell`,
    schema: z.object({ euros: WORTH, crowns: optional(WORTH) }),
    act: ({ shop }, offer) => sellGiftCard(shop, offer),
    log: (id, { euros }) => ({
      action: 'admin-gift-cards.log.sold',
      subject: formatMoney(euros, 'EUR', 'sk'),
      path: `/admin/products/${id}`,
    }),
    done: (visit, id) =>
      redirect(visit.href(`/admin/products/${id}`), { phrase: 'admin-gift-cards.sell.done' }),
    refused: showSelling,
  }),
  get(`${PATH}/:id`, ADMIN, showCard),
  ...adminForm({
    path: `${PATH}/:id/block`,
    schema: z.object({ blocked: checkbox() }),
    act: (visit, { blocked }) => setCardBlocked(visit.shop, idParam(visit), blocked),
    log: (card, { blocked }) => logged(blocked ? 'blocked' : 'unblocked', card),
    done: (visit, { id }) => redirect(visit.href(`${PATH}/${id}`), SAVED),
  }),
  // The PDF holds the whole code, so each copy is logged.
  ...adminForm({
    path: `${PATH}/:id/pdf`,
    runs: 'every-time',
    schema: z.object({}),
    act: async (visit) => found(await findGiftCard(visit.shop, idParam(visit))),
    log: (card) => logged('printed', card),
    done: async ({ shop }, card) =>
      download(await giftCardPdf(shop, card, card.currency === 'CZK' ? 'cs' : 'sk')),
  }),
];
