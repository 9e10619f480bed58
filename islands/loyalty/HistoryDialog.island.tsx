import { type ReactElement, type SubmitEvent, useRef, useState } from 'react';
import type { Paged } from '../../src/common/lists';
import { HISTORY_SIZES, LOYALTY_PATHS } from '../../src/common/loyalty';
import { withQuery } from '../../src/common/paths';
import { MEDIUM_LIFE } from '../../src/common/toast-lives';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { useLocale } from '../../src/ui/locale';
import type { PointEntryJson } from '../../src/web/loyalty/answers';
import { CallFailure, call } from '../core/api';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { HistoryTable } from './HistoryTable';

interface Shown extends Paged<PointEntryJson> {
  page: number;
  size: number;
}

interface ControlsProps {
  shown: Shown;
  onChoose: (page: number, size: number) => void;
}

function Controls({ shown: { page, size, total }, onChoose }: ControlsProps): ReactElement {
  const { t } = useLocale();
  const pageCount = Math.ceil(total / size);
  return (
    <div className="row between">
      <div className="row" role="group" aria-label={t('loyalty.history.rows')}>
        <span className="muted">{t('loyalty.history.rows')}</span>
        {HISTORY_SIZES.map((each) => (
          <button
            key={each}
            type="button"
            className="chip"
            aria-current={each === size || undefined}
            onClick={() => onChoose(1, each)}
          >
            {each}
          </button>
        ))}
      </div>
      <div className="row">
        <Button
          type="button"
          look="quiet"
          icon="chevron-left"
          label={t('ui.pager.previous')}
          disabled={page <= 1}
          onClick={() => onChoose(page - 1, size)}
        />
        <span role="status">{`${page} / ${pageCount}`}</span>
        <Button
          type="button"
          look="quiet"
          icon="chevron-right"
          label={t('ui.pager.next')}
          disabled={page >= pageCount}
          onClick={() => onChoose(page + 1, size)}
        />
      </div>
    </div>
  );
}

/** Without scripts its button leads to the table on the page of points. */
function HistoryDialog(): ReactElement {
  const { t, href } = useLocale();
  const dialog = useRef<HTMLDialogElement>(null);
  const [shown, setShown] = useState<Shown>();
  const [busy, setBusy] = useState(false);

  async function show(page: number, size: number): Promise<void> {
    const slice = { _offset: (page - 1) * size, _limit: size };
    setBusy(true);
    try {
      const path = withQuery('/api/consumer/point/history', slice);
      setShown({ ...(await call<Paged<PointEntryJson>>(path)), page, size });
      dialog.current?.togglePopover(true);
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
      showToast(t('loyalty.history.failed'), { tone: 'danger', life: MEDIUM_LIFE });
    } finally {
      setBusy(false);
    }
  }

  function open(event: SubmitEvent): void {
    event.preventDefault();
    void show(1, HISTORY_SIZES[0]);
  }

  return (
    <form action={href(`${LOYALTY_PATHS.points}#historia`)} onSubmit={open}>
      <Button icon="history" busy={busy}>
        {t('loyalty.history.title')}
      </Button>
      <Dialog
        id="point-history"
        className="point-history"
        title={t('loyalty.history.title')}
        ref={dialog}
        tabIndex={-1}
        autoFocus
      >
        {shown && (
          <div className="stack">
            <HistoryTable entries={shown.items} />
            {shown.total > 0 && (
              <Controls shown={shown} onChoose={(page, size) => void show(page, size)} />
            )}
          </div>
        )}
      </Dialog>
    </form>
  );
}

export default island(HistoryDialog, {
  name: 'loyalty/HistoryDialog',
  texts: ['loyalty.history', 'ui.close', 'ui.pager'],
});
