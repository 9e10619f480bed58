import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { island } from '../core/island';

/** The thumbnails are links that already work. This marks the current one and spares the history. */
function Gallery({ children }: { children: ReactNode }): ReactElement {
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const strip = root.current?.querySelector('.gallery-strip');
    const thumbnails = root.current?.querySelectorAll('.gallery-thumbs a');
    if (!strip || !thumbnails) return undefined;
    const markCurrent = (): void => {
      const shown = Math.round((strip.scrollLeft / strip.scrollWidth) * thumbnails.length);
      thumbnails.forEach((link, index) => (link.ariaCurrent = index === shown ? 'true' : null));
    };
    markCurrent();
    strip.addEventListener('scroll', markCurrent);
    return () => strip.removeEventListener('scroll', markCurrent);
  }, []);

  function onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    const slide = link && document.getElementById(link.hash.slice(1));
    if (!slide) return;
    event.preventDefault();
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    slide.parentElement?.scrollTo({ left: slide.offsetLeft, behavior: isCalm ? 'auto' : 'smooth' });
  }

  return (
    <div ref={root} className="contents" onClick={onClick}>
      {children}
    </div>
  );
}

export default island(Gallery, { name: 'catalog/Gallery' });
