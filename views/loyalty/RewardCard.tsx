import type { ReactElement, ReactNode } from 'react';
import type { Picture } from '../../src/common/images';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import type { IconName } from '../../src/ui/icon-names';

interface RewardCardProps {
  id?: string;
  title: string;
  picture: Picture | null | undefined;
  icon: IconName;
  /** Lines under the title; those that are not text are left out. */
  notes: (string | false | null)[];
  /** It can no longer be used or claimed. */
  isSpent?: boolean;
  children: ReactNode;
}

export function RewardCard(props: RewardCardProps): ReactElement {
  const { id, title, picture, icon, notes, isSpent, children } = props;
  return (
    <li id={id} className="card reward" data-spent={isSpent || undefined}>
      <div className="reward-head">
        {picture ? (
          <Image picture={picture} alt="" width={64} />
        ) : (
          <span className="empty-icon">
            <Icon name={icon} />
          </span>
        )}
        <div>
          <h3>{title}</h3>
          {notes.filter(Boolean).map((note, index) => (
            <p key={index} className="muted">
              {note}
            </p>
          ))}
        </div>
      </div>
      {children}
    </li>
  );
}
