export interface VideoChapter {
  id: number;
  name: string;
  description: string;
  /** Seconds from the start. */
  time: number;
}

/** YouTube's player that sets no cookie until the video plays. */
export const PLAYER_ORIGIN = 'https://www.youtube-nocookie.com';

const VIDEO_ID = /(?:^|[?&]v=|youtu\.be\/|\/(?:embed|shorts|live|v)\/)([\w-]{11})(?:$|[?&#/])/;

/** The 11-character id in any usual YouTube address, or the id itself. */
export function videoIdOf(url: string): string | undefined {
  return VIDEO_ID.exec(url.trim())?.[1];
}

export function playerUrl(videoId: string, start: number): string {
  return `${PLAYER_ORIGIN}/embed/${videoId}?autoplay=1&rel=0&start=${start}`;
}

/** For a browser without scripts. */
export function watchUrl(videoId: string, start = 0): string {
  return `https://www.youtube.com/watch?v=${videoId}${start > 0 ? `&t=${start}s` : ''}`;
}

/** `1:05`, or `1:02:05` from an hour on. */
export function formatPlayTime(seconds: number): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const head = hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${head}:${twoDigits(seconds % 60)}`;
}
