import type { ReactElement } from 'react';
import { classes } from './classes';
import { ICON_ADDRESSES, type IconName } from './icon-names';

/** Always decorative: what it stands for must also be there as text or as a label. */
export function Icon({ name, className }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg className={classes('icon', className)} aria-hidden="true">
      <use href={ICON_ADDRESSES.get(name)} />
    </svg>
  );
}
