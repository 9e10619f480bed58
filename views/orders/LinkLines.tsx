import type { ReactElement } from 'react';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import type { IconName } from '../../src/ui/icon-names';
import { useLocale } from '../../src/ui/locale';

interface LinkLinesProps {
  icon: IconName;
  lines: { name: string; note: string; path: string }[];
  target?: '_blank';
}

export function LinkLines({ icon, lines, target }: LinkLinesProps): ReactElement | null {
  const { t, href } = useLocale();
  if (lines.length === 0) return null;
  return (
    <ul className="guide-lines bare-list stack">
      {lines.map(({ name, note, path }) => (
        <li key={path}>
          <span className="picture no-picture thumb">
            <Icon name={icon} />
          </span>
          <div>
            <p>{name}</p>
            <small className="muted">{note}</small>
          </div>
          <LinkButton
            icon={target ? 'external-link' : 'arrow-right'}
            label={t('orders.open', { name })}
            href={href(path)}
            target={target}
          />
        </li>
      ))}
    </ul>
  );
}
