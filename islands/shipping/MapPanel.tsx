import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { PickerSetup } from '../../src/common/pickup';
import { useLocale } from '../../src/ui/locale';
import type { BranchMap } from './leaflet-map';
import type { Found, Selection } from './use-branches';

const HINT_MS = 1400;

interface MapPanelProps {
  setup: PickerSetup;
  found: Found;
  selection: Selection;
  onMove: (bbox: string) => void;
  /** The map's script did not arrive. */
  onFailure: () => void;
}

export function MapPanel({
  setup,
  found,
  selection,
  onMove,
  onFailure,
}: MapPanelProps): ReactElement {
  const { t } = useLocale();
  const element = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<BranchMap>();
  const [showsHint, setShowsHint] = useState(false);
  const { branches, search } = found;
  const { branch: selected, select: onSelect } = selection;

  useEffect(() => {
    let created: BranchMap | undefined;
    let hintTimer: ReturnType<typeof setTimeout> | undefined;
    function onPlainWheel(): void {
      setShowsHint(true);
      clearTimeout(hintTimer);
      hintTimer = setTimeout(() => setShowsHint(false), HINT_MS);
    }
    import('./leaflet-map')
      .then(({ createMap }) => {
        if (!element.current) return;
        created = createMap(element.current, setup, t, { onMove, onSelect, onPlainWheel });
        setMap(created);
      })
      .catch(onFailure);
    return () => created?.remove();
  }, [setup, t, onMove, onSelect, onFailure]);

  useEffect(() => map?.show(branches ?? [], selected), [map, branches, selected]);
  useEffect(() => {
    if (search && branches) map?.fit(branches);
  }, [map, branches, search]);
  useEffect(() => {
    if (selected) map?.centre(selected);
  }, [map, selected]);

  return (
    <div className="picker-map">
      <div ref={element} role="group" aria-label={t('shipping.pickup.map')} />
      {showsHint && <p className="picker-hint">{t('shipping.pickup.zoomHint')}</p>}
    </div>
  );
}
