import type { ReactElement, ReactNode } from 'react';
import { island } from '../core/island';
import { startCarousel } from './carousel';

function start(wrapper: HTMLElement | null): void {
  wrapper?.querySelectorAll<HTMLElement>('.banners').forEach(startCarousel);
}

function Carousel({ children }: { children?: ReactNode }): ReactElement {
  return <div ref={start}>{children}</div>;
}

export default island(Carousel, { name: 'content/Carousel', wake: 'idle' });
