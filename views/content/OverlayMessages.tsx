import type { ReactElement } from 'react';
import type { OverlayPlan } from '../../islands/content/overlays.script';
import { unique } from '../../src/common/lists';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import type { Tone } from '../../src/ui/tone';

export interface OverlayMessage {
  text: string;
  tone: Tone;
  plan: OverlayPlan;
}

/** Without scripts the messages stand in the page. With none to show, nothing is loaded. */
export function OverlayMessages({ overlays }: { overlays: OverlayMessage[] }): ReactElement | null {
  const { t } = useLocale();
  if (overlays.length === 0) return null;
  return (
    <aside
      aria-label={t('content.overlays.label')}
      aria-live="polite"
      data-script="content/overlays"
    >
      <div className="without-js container page stack tight">
        {overlays.map(({ text, tone, plan }) => (
          <div
            key={plan.key}
            className={`card overlay ${tone}`}
            data-overlay={JSON.stringify(plan)}
          >
            <p>{text}</p>
            <Button
              type="button"
              look="quiet"
              size="small"
              icon="x"
              label={t('content.overlays.close')}
              className="needs-js"
            />
          </div>
        ))}
      </div>
      {unique(overlays.map(({ plan }) => plan.position)).map((corner) => (
        <div key={corner} data-corner={corner} />
      ))}
    </aside>
  );
}
