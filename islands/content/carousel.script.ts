const SLIDE_TIME = 6000;
const FADE_TIME = 400;

/** Adds buttons and autoplay to a row of slides that already scrolls by itself. */
function startCarousel(root: HTMLElement): void {
  const track = root.querySelector<HTMLElement>('.banner-track');
  const strip = root.querySelector<HTMLElement>('.banner-tabs');
  const pause = root.querySelector<HTMLElement>('[data-pause]');
  if (!track || !strip || !pause) return;
  const tabs = [...strip.querySelectorAll('a')];
  const wantsLessMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  let current = 0;

  const slideWidth = (): number => (track.scrollWidth - track.clientWidth) / (tabs.length - 1);

  const setPaused = (isPaused: boolean): void => void (pause.ariaPressed = String(isPaused));
  const isPaused = (): boolean => pause.ariaPressed === 'true';

  const show = (index: number): void => {
    current = (index + tabs.length) % tabs.length;
    // Scrolling from one end to the other would rewind through every slide, so that step fades.
    const goesRound = current !== index;
    track.scrollTo({ left: current * slideWidth(), behavior: goesRound ? 'instant' : 'auto' });
    if (goesRound && !wantsLessMotion) track.animate({ opacity: [0, 1] }, FADE_TIME);
  };

  const markVisible = (): void => {
    const index = Math.round(track.scrollLeft / slideWidth());
    const tab = tabs[index];
    if (!tab || tab.ariaCurrent) return;
    current = index;
    for (const each of tabs) each.ariaCurrent = each === tab ? 'true' : null;
    strip.scrollTo({ left: tab.offsetLeft - (strip.clientWidth - tab.clientWidth) / 2 });
  };

  const onClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest<HTMLElement>(
      '.banner-controls :is(a,button)',
    );
    if (!control) return;
    event.preventDefault();
    if (control === pause) return setPaused(!isPaused());
    // A visitor who chooses a slide wants to read it.
    setPaused(true);
    const { move } = control.dataset;
    show(move ? current + Number(move) : tabs.findIndex((tab) => tab === control));
  };

  const advance = (): void => {
    const isRead = [track, strip].some((part) => part.matches(':hover, :focus-within'));
    const isShown = !document.hidden && track.clientWidth > 0;
    if (isShown && !isRead && !isPaused()) show(current + 1);
  };

  if (wantsLessMotion) setPaused(true);
  markVisible();
  track.addEventListener('scroll', markVisible);
  track.addEventListener('touchstart', () => setPaused(true), { passive: true });
  root.addEventListener('click', onClick);
  setInterval(advance, SLIDE_TIME);
}

/** There is a carousel for each size of device. */
export default function startCarousels(root: HTMLElement): void {
  root.querySelectorAll<HTMLElement>('.banners').forEach(startCarousel);
}
