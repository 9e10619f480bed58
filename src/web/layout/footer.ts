import { createElement } from 'react';
import { AsksConsentContext } from '../../../views/analytics/ConsentBanner';
import { GUARANTEE_PATH } from '../../../views/content/GuaranteeNotice';
import { FooterColumns } from '../../../views/layout/Footer';
import type { Company, FrameLink } from '../../../views/layout/frame';
import { MOST_LINKS, type Menu } from '../../common/menus';
import { STREAMS_PATH } from '../../common/streams';
import { hasActiveVote } from '../../shop/community';
import { artworkFor, listFooterPages } from '../../shop/content';
import { type Settings, taglineIn, companyTown } from '../../shop/settings';
import { MENU_TOPICS, type Menus } from '../../shop/storefront';
import { hasVisibleStreams } from '../../shop/streams';
import { remember } from '../../shop/shop';
import { recipientsOf } from '../analytics/tags';
import { fragment } from '../core/render';
import type { Visit } from '../core/visit';

function companyOf(settings: Settings): Company {
  return {
    name: settings['company.name'],
    street: settings['company.street'],
    town: companyTown(settings),
    number: settings['company.number'],
    taxNumber: settings['company.tax_number'],
    vatNumber: settings['company.vat_number'],
    register: settings['company.register'],
  };
}

async function listFooterLinks({ shop, language, t }: Visit): Promise<FrameLink[]> {
  const links = (await listFooterPages(shop, language)).map(({ title, path }) => ({
    name: title,
    path,
  }));
  if (!artworkFor(shop.settings, language)) return links;
  return [...links, { name: t('content.guarantee.title'), path: GUARANTEE_PATH }];
}

function linksOf({ entries }: Menus, menu: Menu): FrameLink[] {
  return entries.filter((entry) => entry.menu === menu).slice(0, MOST_LINKS);
}

async function listEvents({ shop, t }: Visit): Promise<FrameLink[]> {
  const events: FrameLink[] = [];
  if (await hasVisibleStreams(shop)) events.push({ name: t('streams.title'), path: STREAMS_PATH });
  if (await hasActiveVote(shop))
    events.push({ name: t('community.vote.title'), path: '/hlasovanie' });
  return events;
}

/** It is the same on every page, so it is rendered once. */
export async function renderFooter(visit: Visit, menus: Menus): Promise<string> {
  const { settings } = visit.shop;
  const events = await listEvents(visit);
  const key = `footer ${menus.key} ${events.map(({ path }) => path).join()}`;
  return remember(visit.shop, key, MENU_TOPICS, async () => {
    const columns = createElement(FooterColumns, {
      name: settings['shop.name'],
      tagline: taglineIn(settings, visit.language),
      email: settings['shop.email'],
      phone: settings['shop.phone'],
      company: companyOf(settings),
      shopping: linksOf(menus, 'shopping'),
      events,
      pages: [...(await listFooterLinks(visit)), ...linksOf(menus, 'information')],
    });
    const value = recipientsOf(settings) !== undefined;
    return fragment(visit, createElement(AsksConsentContext, { value }, columns)).body as string;
  });
}
