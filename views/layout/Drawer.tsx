import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';

interface DrawerProps {
  id: string;
  title: string;
  children: ReactNode;
}

/** A popover under the header, which on a phone is a side drawer. It opens without any script. */
export function Drawer({ id, title, children }: DrawerProps): ReactElement {
  const { t } = useLocale();
  return (
    <nav id={id} popover="auto" className={`drawer ${id}`} aria-label={title}>
      <div className="drawer-head">
        <strong>{title}</strong>
        <Button type="button" look="quiet" icon="x" label={t('ui.close')} popoverTarget={id} />
      </div>
      {children}
    </nav>
  );
}
