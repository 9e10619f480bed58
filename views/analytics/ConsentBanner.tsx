import { type ReactElement, createContext, use } from 'react';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';

export interface Measurement {
  tagId: string;
  /** The tag's script. A page that is never measured has none. */
  scriptUrl?: string;
}

export const MeasurementContext = createContext<Measurement | undefined>(undefined);

export function ConsentLink(): ReactElement | undefined {
  const { t } = useLocale();
  if (!use(MeasurementContext)) return undefined;
  return (
    <a href="#consent" className="needs-js" data-consent="ask">
      {t('analytics.change')}
    </a>
  );
}

/** Hidden until a script finds that no choice has been made. Both answers look the same. */
export function ConsentBanner({ tagId, scriptUrl }: Measurement): ReactElement {
  const { t } = useLocale();
  return (
    <section
      id="consent"
      className="card stack tight"
      aria-labelledby="consent-title"
      data-tag={tagId}
      data-script={scriptUrl}
      hidden
    >
      <strong id="consent-title">{t('analytics.title')}</strong>
      <small>{t('analytics.text')}</small>
      <div className="row">
        <Button type="button" data-consent="denied">
          {t('analytics.refuse')}
        </Button>
        <Button type="button" data-consent="granted">
          {t('analytics.accept')}
        </Button>
      </div>
    </section>
  );
}
