import type { ReactElement } from 'react';
import { CURRENCIES } from '../../src/common/money';
import { type Country, type Language, MARKETS } from '../../src/common/markets';
import type { Offer } from '../../src/shop/catalog';
import { LinkButton } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';

interface LanguageChoicePageProps {
  offer: Offer;
  choices: { country: Country; language: Language; address: string }[];
  suggested: Country;
  /** Where closing the dialog leads. */
  back: string;
}

/** Each language goes by its own name, so that its speakers find it on any page. */
const LANGUAGE_NAMES: Record<Country, string> = { sk: 'Slovenčina', cz: 'Čeština' };

export function LanguageChoicePage(props: LanguageChoicePageProps): ReactElement {
  const { offer, choices, suggested, back } = props;
  const { t } = useLocale();
  return (
    <div className="page">
      <dialog open className="dialog language-choice stack" aria-labelledby="language-title">
        <div className="dialog-head">
          <h1 id="language-title">{t('catalog.product.language.title')}</h1>
          <LinkButton look="quiet" icon="x" label={t('ui.close')} href={back} />
        </div>
        <p className="row">
          <Image picture={offer.picture} alt="" width={56} className="thumb" />
          <strong>{offer.name}</strong>
        </p>
        <p className="muted">{t('catalog.product.language.text')}</p>
        {choices.map(({ country, language, address }) => (
          <LinkButton
            key={country}
            look={country === suggested ? 'primary' : 'secondary'}
            size="large"
            href={address}
            hrefLang={language}
            lang={language}
          >
            {`${LANGUAGE_NAMES[country]} (${CURRENCIES[MARKETS[country].currency].symbol})`}
          </LinkButton>
        ))}
      </dialog>
    </div>
  );
}
