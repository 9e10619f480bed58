import type { StreamChange, StreamCounts } from '../../src/common/streams';
import { wakeIslands } from '../core/page';

function all(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

/** A screen reader hears the title of a new chapter, and not all that it holds. */
function announceLatest(): void {
  const [title] = all('[data-chapter]:not(.without-js) h2');
  const [note] = all('[data-latest]');
  if (title && note && note.textContent !== title.textContent) note.textContent = title.textContent;
}

export function showCounts(counts: StreamCounts): void {
  for (const place of all('[data-count]', all('[data-stream]')[0])) {
    place.textContent = String(counts[place.dataset.count as keyof StreamCounts]);
  }
}

/** Only on a page that was opened as a recording: who has watched it live keeps every chapter. */
export function showChaptersUntil(seconds: number): void {
  for (const chapter of all('[data-status=ended] [data-chapter]')) {
    chapter.classList.toggle('without-js', Number(chapter.dataset.time) > seconds);
  }
  announceLatest();
}

/** Unchanged chapters are not touched, so the focus and what was typed in them stay. */
function placeChapters(list: HTMLElement, { order, html }: StreamChange): void {
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  const chapters = [...all('[data-chapter]', list), ...all('[data-chapter]', template.content)];
  const byId = new Map(chapters.map((chapter) => [Number(chapter.dataset.chapter), chapter]));
  const wanted = order.flatMap((id) => byId.get(id) ?? []);
  for (const chapter of chapters) if (!wanted.includes(chapter)) chapter.remove();
  for (const [index, chapter] of wanted.entries()) {
    if (list.children[index] !== chapter) list.insertBefore(chapter, list.children[index] ?? null);
  }
}

export function showChange(root: HTMLElement, change: StreamChange): void {
  for (const part of all('[data-when]', root)) {
    part.hidden = !part.dataset.when?.includes(change.status);
  }
  for (const list of all('[data-chapters]', root)) placeChapters(list, change);
  wakeIslands();
  announceLatest();
}
