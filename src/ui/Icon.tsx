import type { ReactElement } from 'react';
import { classes } from './classes';
import { type IconName, SPRITE_FILE } from './icon-names';

/** Always decorative: what it stands for must also be there as text or as a label. */
export function Icon({ name, className }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg className={classes('icon', className)} aria-hidden="true">
      <use href={`/${SPRITE_FILE}#${name}`} />
    </svg>
  );
}
