import type { ReactElement } from 'react';
import type { Picture } from '../../src/common/images';
import type { Language } from '../../src/common/markets';
import { scriptJson } from '../../src/common/text';
import { useLocale } from '../../src/ui/locale';

export interface PageMeta {
  title: string;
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
}

export interface SiteMeta {
  name: string;
  accent: string;
  baseUrl: string;
}

export function Head({ meta, site }: { meta: PageMeta; site: SiteMeta }): ReactElement {
  const { href } = useLocale();
  return (
    <>
      <title>{meta.title === site.name ? site.name : `${meta.title} | ${site.name}`}</title>
      <link rel="icon" href="data:," />
      {meta.description && <meta name="description" content={meta.description} />}
      {meta.noIndex && <meta name="robots" content="noindex" />}
      {meta.path && <link rel="canonical" href={site.baseUrl + href(meta.path)} />}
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
