import { type ReactElement, createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Document, type DocumentProps } from '../../../views/layout/Document';
import { formatMoney } from '../../common/money';
import { PATHS } from '../../common/paths';
import { selectTexts } from '../../platform/translations';
import { LocaleContext, createLocale } from '../../ui/locale';
import type { Area } from './page-renderer';
import { type Reply, content, withHeaders } from './reply';
import type { Visit } from './visit';

const HTML = 'text/html; charset=utf-8';

function renderInLocale(visit: Visit, element: ReactElement): string {
  const locale = createLocale(visit.language, visit.t, (keys) => selectTexts(visit.language, keys));
  // The back office keeps its books in euros, in Czech too.
  if (`${visit.path}/`.startsWith(`${PATHS.admin}/`)) {
    locale.money = (amount, currency = 'EUR') => formatMoney(amount, currency, visit.language);
  }
  return renderToString(createElement(LocaleContext, { value: locale }, element));
}

export async function renderDocument(
  visit: Visit,
  area: Area,
  props: DocumentProps,
): Promise<Reply> {
  const html = renderInLocale(visit, createElement(Document, props));
  return content(HTML, await visit.site.pages.render(area, `<!DOCTYPE html>${html}`));
}

/** Whether an island asks for the changing part of the page instead of the whole. */
export function wantsFragment(visit: Visit): boolean {
  return Boolean(visit.request.headers['x-fragment']);
}

/** Never stored by the browser, which would otherwise show it in place of the page after Back. */
export function fragment(visit: Visit, element: ReactElement): Reply {
  return withHeaders(content(HTML, renderInLocale(visit, element)), {
    'Cache-Control': 'no-store',
  });
}
