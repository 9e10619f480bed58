import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { IsGuestContext } from '../../islands/core/island';
import type { PageDefaults } from '../../src/common/page-defaults';
import type { Measurement } from '../../src/common/tags';
import { scriptJson } from '../../src/common/text';
import { usualLife } from '../../src/common/toast-lives';
import { accentShades } from '../../src/ui/accent';
import { useLocale } from '../../src/ui/locale';
import { THEME_SCRIPT } from '../../src/ui/theme';
import type { Tone } from '../../src/ui/tone';
import { AsksConsentContext, ConsentBanner } from '../analytics/ConsentBanner';
import { PageEvent } from '../analytics/PageEvent';
import { Head, LookLinks, type PageMeta, type SiteMeta } from './Head';

export type { PageMeta };

export const DEFAULTS_ID = 'page-defaults';

export interface DocumentProps {
  meta: PageMeta;
  site: SiteMeta;
  defaults?: PageDefaults;
  notice?: { text: string; tone?: Tone; life?: number };
  measurement?: Measurement;
  /** The pages where visits begin have no company's number to check. */
  isBrowsing?: boolean;
  /** It is fetched ahead, so its amounts wait for `islands/core/earlier-pages.ts`. */
  isUnconfirmed?: boolean;
  children: ReactNode;
}

export function Document(props: DocumentProps): ReactElement {
  const { meta, site, defaults, notice, measurement, isBrowsing, children } = props;
  const { language, t } = useLocale();
  const shades = accentShades(site.accent);
  const accent = { '--accent-light': shades.light, '--accent-dark': shades.dark } as CSSProperties;
  return (
    <html lang={language} style={accent}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <Head meta={meta} site={site} />
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        {/* A page arrives in one piece, and painting half of it would only shift the layout. */}
        <link rel="expect" href="#toasts" blocking="render" />
        {site.lookFiles && <LookLinks {...site.lookFiles} />}
      </head>
      <body data-unconfirmed={props.isUnconfirmed ? '' : undefined}>
        <div id="progress" data-checking={isBrowsing ? undefined : t('companies.vat.checking')} />
        {measurement && <ConsentBanner {...measurement} />}
        <AsksConsentContext value={measurement !== undefined}>
          <IsGuestContext value={defaults?.isLogged === false}>{children}</IsGuestContext>
        </AsksConsentContext>
        {meta.event && <PageEvent event={meta.event} />}
        <div id="toasts" role="status" data-offline={t('errors.offline')}>
          {notice && (
            <div
              className={`toast ${notice.tone ?? 'success'}`}
              data-life={notice.life ?? usualLife(notice.tone)}
            >
              {notice.text}
            </div>
          )}
        </div>
        {defaults && (
          <script
            type="application/json"
            id={DEFAULTS_ID}
            dangerouslySetInnerHTML={{ __html: scriptJson(defaults) }}
          />
        )}
      </body>
    </html>
  );
}
