import type { ReactElement, ReactNode } from 'react';
import type { Tone } from './tone';

interface BadgeProps {
  tone?: Tone | 'accent';
  children: ReactNode;
}

export function Badge({ tone = 'neutral', children }: BadgeProps): ReactElement {
  return <span className={`badge ${tone}`}>{children}</span>;
}
