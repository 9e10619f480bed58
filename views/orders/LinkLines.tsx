import type { ReactElement } from 'react';
import { Icon } from '../../src/ui/Icon';
import type { IconName } from '../../src/ui/icon-names';
import { useLocale } from '../../src/ui/locale';

interface LinkLinesProps {
  icon: IconName;
  lines: { name: string; note: string; path: string }[];
  target?: '_blank';
}

export function LinkLines({ icon, lines, target }: LinkLinesProps): ReactElement | null {
  const { href } = useLocale();
  if (lines.length === 0) return null;
  return (
    <ul className="guide-lines bare-list stack">
      {lines.map(({ name, note, path }) => (
        <li key={path}>
          <span className="picture no-picture thumb">
            <Icon name={icon} />
          </span>
          <div>
            <p>
              <a href={href(path)} target={target}>
                {name}
              </a>
            </p>
            <small className="muted">{note}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}
