import type { ReactElement, ReactNode } from 'react';
import { island } from '../core/island';
import { startOverlays } from './overlays';

function start(root: HTMLElement | null): void {
  if (root) startOverlays(root);
}

function Overlays({ children }: { children?: ReactNode }): ReactElement {
  return <div ref={start}>{children}</div>;
}

export default island(Overlays, { name: 'content/Overlays', wake: 'idle' });
