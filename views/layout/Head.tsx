import type { ReactElement } from 'react';
import type { AnalyticsEvent } from '../../src/common/analytics';
import { type Picture, imagePath } from '../../src/common/images';
import { type Language, localPath } from '../../src/common/markets';
import { scriptJson } from '../../src/common/text';
import { usualTitle } from '../../src/common/search-engines';
import { useLocale } from '../../src/ui/locale';

export interface PageMeta {
  title: string;
  /** One that the owner has chosen, to which the shop's name is not added. */
  wholeTitle?: string;
  description?: string;
  /** The canonical path, without the language prefix. */
  path?: string;
  /** The same page's path in other languages, where it differs from `path`. */
  alternates?: Partial<Record<Language, string>>;
  picture?: Picture | null;
  openGraphType?: 'product' | 'article';
  /** JSON-LD objects, without `@context`. */
  structuredData?: object[];
  noIndex?: boolean;
  /** What the page tells the data layer. */
  event?: AnalyticsEvent;
}

/** What a look other than the default one loads. */
export interface LookFiles {
  sheet: string;
  fonts: string[];
}

export interface SiteMeta {
  name: string;
  accent: string;
  baseUrl: string;
  /** Those that are switched on, the main one first. */
  languages: Language[];
  logo?: Picture | null;
  favicon?: Picture | null;
  /** Only shoppers' pages have them. */
  lookFiles?: LookFiles;
}

interface HeadProps {
  meta: PageMeta;
  site: SiteMeta;
}

const OPEN_GRAPH_LOCALES: Record<Language, string> = {
  sk: 'sk_SK',
  cs: 'cs_CZ',
  en: 'en_GB',
  de: 'de_DE',
  ro: 'ro_RO',
  hu: 'hu_HU',
};

/** What search engines and link previews read. */
function PublicTags({ meta, site, path }: HeadProps & { path: string }): ReactElement {
  const { language, href } = useLocale();
  const url = site.baseUrl + href(path);
  const urlIn = (code: Language): string =>
    site.baseUrl + localPath(code, meta.alternates?.[code] ?? path);
  const picture = meta.picture ?? site.logo;
  return (
    <>
      <link rel="canonical" href={url} />
      {!meta.noIndex && (
        <>
          {site.languages.map((code) => (
            <link key={code} rel="alternate" hrefLang={code} href={urlIn(code)} />
          ))}
          <link rel="alternate" hrefLang="x-default" href={urlIn(site.languages[0] ?? language)} />
        </>
      )}
      <meta property="og:type" content={meta.openGraphType ?? 'website'} />
      <meta property="og:site_name" content={site.name} />
      <meta property="og:title" content={meta.wholeTitle || meta.title} />
      <meta property="og:url" content={url} />
      <meta property="og:locale" content={OPEN_GRAPH_LOCALES[language]} />
      {meta.description && <meta property="og:description" content={meta.description} />}
      {picture && (
        <meta property="og:image" content={site.baseUrl + imagePath(picture.file, 1280)} />
      )}
      {meta.picture && <meta name="twitter:card" content="summary_large_image" />}
    </>
  );
}

function Icons({ favicon }: Pick<SiteMeta, 'favicon'>): ReactElement {
  if (!favicon) return <link rel="icon" href="/favicon.svg" type="image/svg+xml" />;
  // The query makes browsers forget the former icon.
  const path = `/favicon.ico?v=${favicon.file.slice(0, 8)}`;
  return (
    <>
      <link rel="icon" href={path} type="image/png" />
      <link rel="apple-touch-icon" href={path} />
    </>
  );
}

export function LookLinks({ sheet, fonts }: LookFiles): ReactElement {
  return (
    <>
      {fonts.map((font) => (
        <link key={font} rel="preload" href={font} as="font" type="font/woff2" crossOrigin="" />
      ))}
      <link rel="stylesheet" href={sheet} />
    </>
  );
}

export function Head({ meta, site }: HeadProps): ReactElement {
  return (
    <>
      <title>{meta.wholeTitle || usualTitle(meta.title, site.name)}</title>
      <Icons favicon={site.favicon} />
      {meta.description && <meta name="description" content={meta.description} />}
      {meta.noIndex && <meta name="robots" content="noindex" />}
      {meta.path && <PublicTags meta={meta} site={site} path={meta.path} />}
      {meta.structuredData?.map((data, index) => (
        <script
          key={index}
          type="application/ld+json"
          dangerouslySetInnerHTML={{
            __html: scriptJson({ '@context': 'https://schema.org', ...data }),
          }}
        />
      ))}
    </>
  );
}
