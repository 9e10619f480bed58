import type { ReactElement, ReactNode } from 'react';
import { AFTER_SALES_PATHS } from '../../src/common/after-sales';
import {
  COUNTRY_CODES,
  LANGUAGES,
  type Language,
  MARKETS,
  marketOf,
} from '../../src/common/markets';
import { PATHS, termsPath, withQuery } from '../../src/common/paths';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { ConsentLink } from '../analytics/ConsentBanner';
import { ALL_CATEGORIES_PATH } from './CategoryMenu';
import type { Company, FooterFacts, Frame, FrameLink } from './frame';

/** Each in its own language, so that its readers find it on any page. */
const LANGUAGE_NAMES: Record<Language, string> = {
  sk: 'Slovenčina',
  cs: 'Čeština',
  en: 'English',
  de: 'Deutsch',
  ro: 'Română',
  hu: 'Magyar',
};

interface LinksProps {
  title: string;
  links: FrameLink[];
  children?: ReactNode;
}

function Links({ title, links, children }: LinksProps): ReactElement {
  const { href } = useLocale();
  return (
    <div className="footer-column">
      <strong>{title}</strong>
      {links.map(({ name, path }) => (
        <a key={path} href={href(path)}>
          {name}
        </a>
      ))}
      {children}
    </div>
  );
}

function Contacts({ name, tagline, email, phone }: FooterFacts): ReactElement {
  return (
    <div className="footer-column">
      <span className="brand">{name}</span>
      {tagline && <p>{tagline}</p>}
      <a href={`mailto:${email}`}>
        <Icon name="mail" /> {email}
      </a>
      {phone && (
        <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>
          <Icon name="phone" /> {phone}
        </a>
      )}
    </div>
  );
}

function CompanyDetails({ company }: { company: Company }): ReactElement | null {
  const { t } = useLocale();
  const numbers = (['number', 'taxNumber', 'vatNumber'] as const)
    .filter((key) => company[key])
    .map((key) => `${t(`layout.company.${key}`)}: ${company[key]}`);
  const lines = [company.name, company.street, company.town, ...numbers, company.register].filter(
    Boolean,
  );
  if (lines.length === 0) return null;
  return (
    <div className="footer-column">
      <strong>{t('layout.company.title')}</strong>
      <address>{lines.join('\n')}</address>
    </div>
  );
}

function MarketChoice({ addresses }: Pick<Frame, 'addresses'>): ReactElement {
  const { t, language } = useLocale();
  return (
    <div className="footer-markets row between">
      <nav className="row" aria-label={t('layout.language')}>
        <Icon name="globe" />
        {LANGUAGES.map((code) => (
          <a
            key={code}
            href={addresses[code]}
            lang={code}
            aria-current={code === language || undefined}
          >
            {LANGUAGE_NAMES[code]}
          </a>
        ))}
      </nav>
      <nav className="row" aria-label={t('layout.country')}>
        <Icon name="truck" />
        {COUNTRY_CODES.map((code) => (
          <a
            key={code}
            href={withQuery(`/country/${code}/`, { r: addresses[language] })}
            rel="nofollow"
            aria-current={code === marketOf(language).country || undefined}
          >
            {`${t(`ui.country.${code}`)} (${MARKETS[code].currency})`}
          </a>
        ))}
      </nav>
    </div>
  );
}

export function FooterColumns(facts: FooterFacts): ReactElement {
  const { t, language } = useLocale();
  const shopping = [
    { name: t('layout.allCategories'), path: ALL_CATEGORIES_PATH },
    { name: t('layout.guides'), path: PATHS.guides },
    { name: t('layout.footer.tracker'), path: PATHS.tracker },
    { name: t('claims.start.withdrawals'), path: AFTER_SALES_PATHS.withdrawals },
    { name: t('claims.title.claims'), path: AFTER_SALES_PATHS.claims },
    { name: t('layout.footer.reviews'), path: '/recenzie' },
    ...facts.events,
  ];
  const terms = { name: t('layout.footer.terms'), path: termsPath(language) };
  const pages = [terms, ...facts.pages.filter(({ path }) => path !== terms.path)];
  return (
    <>
      <Contacts {...facts} />
      <Links title={t('layout.footer.shopping')} links={shopping} />
      <Links title={t('layout.footer.information')} links={pages}>
        <ConsentLink />
      </Links>
      <CompanyDetails company={facts.company} />
    </>
  );
}

export function Footer({ frame }: { frame: Frame }): ReactElement {
  return (
    <footer className="site-footer further-down">
      <div className="container">
        <div className="contents" dangerouslySetInnerHTML={{ __html: frame.footerHtml }} />
        <MarketChoice addresses={frame.addresses} />
      </div>
    </footer>
  );
}
