import './picker.lazy.css';
import { type ReactElement, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { COMPANY } from '../../src/common/delivery';
import { type PickerSetup, wordingOf } from '../../src/common/pickup';
import { Alert } from '../../src/ui/Alert';
import { Button } from '../../src/ui/Button';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';
import { BranchList, SelectedBranch } from './BranchPanels';
import { MapPanel } from './MapPanel';
import { useBranches, useDebounced, useSelection } from './use-branches';

const PHONE = '(max-width: 47.99rem)';

export interface PickerDialogProps {
  setup: PickerSetup;
  onConfirm: (id: string) => void;
  onClose: () => void;
}

/** Where the mode asks for no modal, the picker unfolds in the page. */
function openDialog(dialog: HTMLDialogElement, mode: PickerSetup['modal']): void {
  const device = matchMedia(PHONE).matches ? 'mobile' : 'pc';
  if (mode === 'all' || mode === device) dialog.showModal();
  else dialog.show();
}

/** The map with its list, or for post offices the search alone. */
export function PickerDialog({ setup, onConfirm, onClose }: PickerDialogProps): ReactElement {
  const { t } = useLocale();
  const dialog = useRef<HTMLDialogElement>(null);
  const searchField = useRef<HTMLInputElement>(null);
  const [hasMap, setHasMap] = useState(setup.company !== COMPANY.postOffice);
  const [view, setView] = useState<'map' | 'list'>('map');
  const [typed, setTyped] = useState('');
  const [bbox, setBbox] = useState<string>();
  const search = useDebounced(typed.trim());
  const followsMap = hasMap && !search && !setup.serviceUrl;
  const found = useBranches(
    setup,
    search,
    followsMap ? bbox : undefined,
    !followsMap || Boolean(bbox),
  );
  const selection = useSelection(setup);
  const { branch } = selection;
  const failure = found.failure ?? selection.failure;
  const dropMap = useCallback(() => setHasMap(false), []);

  useLayoutEffect(() => {
    if (dialog.current) openDialog(dialog.current, setup.modal);
    // On a phone the keyboard would cover the map.
    if (!matchMedia(PHONE).matches) searchField.current?.focus();
  }, [setup.modal]);

  /** A phone's keyboard covers the map, while the list begins right under the field. */
  function type(text: string): void {
    setTyped(text);
    if (text) setView('list');
  }

  function confirm(): void {
    dialog.current?.close();
    if (branch) onConfirm(String(branch.id));
  }

  function clear(): void {
    selection.select();
    dialog.current?.focus();
  }

  return (
    <dialog
      ref={dialog}
      className={classes('dialog picker', hasMap && 'with-map')}
      data-view={view}
      tabIndex={-1}
      aria-labelledby="picker-title"
      onClose={onClose}
    >
      <div className="dialog-head">
        <h2 id="picker-title">{t(`${wordingOf(setup.company)}.choose`)}</h2>
        <Button
          type="button"
          look="quiet"
          icon="x"
          label={t('ui.close')}
          onClick={() => dialog.current?.close()}
        />
      </div>
      <div className="picker-search">
        <input
          ref={searchField}
          type="search"
          maxLength={100}
          aria-label={t('shipping.pickup.search')}
          placeholder={t('shipping.pickup.search')}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        {hasMap && (
          <Button
            type="button"
            icon={view === 'map' ? 'list' : 'map'}
            onClick={() => setView(view === 'map' ? 'list' : 'map')}
          >
            {t(view === 'map' ? 'shipping.pickup.list' : 'shipping.pickup.map')}
          </Button>
        )}
        {failure && (
          <Alert tone="danger">
            <p>{t('shipping.pickup.failed', { cause: failure })}</p>
            {found.failure && (
              <Button type="button" size="small" onClick={found.retry}>
                {t('shipping.pickup.retry')}
              </Button>
            )}
          </Alert>
        )}
        <small className="muted" role="status">
          {!found.failure &&
            (found.branches
              ? t('shipping.pickup.found', { number: found.branches.length })
              : t('shipping.pickup.loading'))}
        </small>
      </div>
      <div className="picker-list">
        {found.branches && <BranchList branches={found.branches} selection={selection} />}
      </div>
      {branch && <SelectedBranch branch={branch} onClear={clear} onConfirm={confirm} />}
      {hasMap && (
        <MapPanel
          setup={setup}
          found={found}
          selection={selection}
          onMove={setBbox}
          onFailure={dropMap}
        />
      )}
    </dialog>
  );
}
