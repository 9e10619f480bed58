import type { ReactElement, ReactNode } from 'react';
import { AFTER_SALES_PATHS } from '../../src/common/after-sales';
import { localLink } from '../../src/common/links';
import { type Language, MARKETS, marketOf } from '../../src/common/markets';
import { termsPath, withQuery } from '../../src/common/paths';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { ConsentLink } from '../analytics/ConsentBanner';
import { brandClass } from './brand';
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
  const { language } = useLocale();
  const firstOfEach = links.filter((link) => link === links.find(({ path }) => path === link.path));
  return (
    <div className="footer-column">
      <strong>{title}</strong>
      {firstOfEach.map(({ name, path }) => (
        <a key={path} href={localLink(language, path)}>
          {name}
        </a>
      ))}
      {children}
    </div>
  );
}

export function ContactLinks({ email, phone }: Pick<FooterFacts, 'email' | 'phone'>): ReactElement {
  return (
    <>
      <a href={`mailto:${email}`}>
        <Icon name="mail" /> {email}
      </a>
      {phone && (
        <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>
          <Icon name="phone" /> {phone}
        </a>
      )}
    </>
  );
}

function Contacts({ name, tagline, email, phone }: FooterFacts): ReactElement {
  return (
    <div className="footer-column">
      <span className={brandClass(name)}>{name}</span>
      {tagline && <p>{tagline}</p>}
      <ContactLinks email={email} phone={phone} />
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

function MarketChoice({ addresses, languages, countries }: Frame): ReactElement | null {
  const { t, language } = useLocale();
  if (languages.length < 2) return null;
  return (
    <div className="footer-markets row between">
      <nav className="row" aria-label={t('layout.language')}>
        <Icon name="globe" />
        {languages.map((code) => (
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
      {countries.length > 1 && (
        <nav className="row" aria-label={t('layout.country')}>
          <Icon name="truck" />
          {countries.map((code) => (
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
      )}
    </div>
  );
}

export function FooterColumns(facts: FooterFacts): ReactElement {
  const { t, language } = useLocale();
  const shopping = [
    ...facts.shopping,
    { name: t('claims.start.withdrawals'), path: AFTER_SALES_PATHS.withdrawals },
    { name: t('claims.title.claims'), path: AFTER_SALES_PATHS.claims },
    ...facts.events,
  ];
  const terms = { name: t('layout.footer.terms'), path: termsPath(language) };
  const pages = [terms, ...facts.pages];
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
        <MarketChoice {...frame} />
      </div>
    </footer>
  );
}
