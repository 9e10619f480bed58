import { type ReactElement, createContext, use } from 'react';
import { type Measurement, PURPOSES, type Purpose } from '../../src/common/tags';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';

export const AsksConsentContext = createContext(false);

export function ConsentLink(): ReactElement | undefined {
  const { t } = useLocale();
  if (!use(AsksConsentContext)) return undefined;
  return (
    <a href="#consent" className="needs-js" data-consent="ask">
      {t('analytics.change')}
    </a>
  );
}

function Category({ purpose, names }: { purpose: Purpose; names: string[] }): ReactElement {
  const { t } = useLocale();
  return (
    <label className="check">
      <input type="checkbox" name={purpose} />
      <span>
        {t(`analytics.${purpose}.title`)}
        <small className="muted">
          {t(`analytics.${purpose}.text`)}
          {names.length > 0 && ` ${t('analytics.recipients', { names: names.join(', ') })}`}
        </small>
      </span>
    </label>
  );
}

/** Hidden until a script finds that a choice is missing. Both answers look the same. */
export function ConsentBanner({ recipients, tags }: Measurement): ReactElement {
  const { t } = useLocale();
  return (
    <section
      id="consent"
      className="card stack tight"
      aria-labelledby="consent-title"
      data-script="analytics/consent"
      data-recipients={JSON.stringify(recipients)}
      data-tags={tags && JSON.stringify(tags)}
      hidden
    >
      <strong id="consent-title">{t('analytics.title')}</strong>
      <small>{t(recipients.marketing ? 'analytics.textWithAds' : 'analytics.text')}</small>
      <div className="row">
        <Button type="button" data-consent="denied">
          {t('analytics.refuse')}
        </Button>
        <Button type="button" data-consent="granted">
          {t('analytics.accept')}
        </Button>
      </div>
      <details>
        <summary>{t('analytics.choose')}</summary>
        <div className="stack tight">
          <small className="muted">{t('analytics.necessary')}</small>
          {PURPOSES.map((purpose) => {
            const names = recipients[purpose];
            return names && <Category key={purpose} purpose={purpose} names={names} />;
          })}
          <Button type="button" data-consent="chosen">
            {t('analytics.save')}
          </Button>
        </div>
      </details>
    </section>
  );
}
