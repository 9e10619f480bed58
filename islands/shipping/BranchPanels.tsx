import { type ReactElement, useEffect, useRef } from 'react';
import { type BranchJson, addressLine } from '../../src/common/pickup';
import { Button } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { useLocale } from '../../src/ui/locale';
import { BranchFacts } from './BranchFacts';
import type { Selection } from './use-branches';

const MOST_LISTED = 100;
const MOST_THUMBNAILS = 3;

export function BranchList({
  branches,
  selection,
}: {
  branches: BranchJson[];
  selection: Selection;
}): ReactElement {
  const { t } = useLocale();
  if (branches.length === 0)
    return (
      <EmptyState
        icon="map-pin"
        title={t('shipping.pickup.none')}
        text={t('shipping.pickup.noneHint')}
      />
    );
  return (
    <ul className="bare-list">
      {branches.slice(0, MOST_LISTED).map(({ id, name, place, address }) => (
        <li key={id}>
          <button
            type="button"
            aria-current={id === selection.branch?.id}
            onClick={() => selection.select(id)}
          >
            <strong>{name}</strong>
            <small className="muted">{addressLine(address) || place}</small>
          </button>
        </li>
      ))}
      {branches.length > MOST_LISTED && <li className="muted">{t('shipping.pickup.more')}</li>}
    </ul>
  );
}

interface SelectedProps {
  branch: BranchJson;
  onClear: () => void;
  onConfirm: () => void;
}

export function SelectedBranch({ branch, onClear, onConfirm }: SelectedProps): ReactElement {
  const { t } = useLocale();
  const panel = useRef<HTMLElement>(null);
  const thumbnails = (branch.photos ?? [])
    .filter((photo) => photo.size === 'thumbnail')
    .slice(0, MOST_THUMBNAILS);
  // Spares the keyboard the rest of the list, but never interrupts typing.
  useEffect(() => {
    if (!document.activeElement?.matches('input')) panel.current?.focus();
  }, [branch]);
  return (
    <section
      ref={panel}
      className="picker-selected"
      tabIndex={-1}
      aria-label={t('shipping.pickup.selected')}
    >
      <BranchFacts branch={branch} />
      <Button
        type="button"
        look="quiet"
        size="small"
        icon="x"
        label={t('shipping.pickup.clear')}
        onClick={onClear}
      />
      {thumbnails.length > 0 && (
        <div className="picker-photos">
          {thumbnails.map(({ filePath }) => (
            <img
              key={filePath}
              src={filePath}
              alt=""
              onError={(event) => (event.currentTarget.hidden = true)}
            />
          ))}
        </div>
      )}
      <Button type="button" look="primary" icon="check" onClick={onConfirm}>
        {t('shipping.pickup.confirm')}
      </Button>
    </section>
  );
}
