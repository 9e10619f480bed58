import { CHAPTER_TYPE, type ChapterType } from '../../common/streams';
import { watchUrl } from '../../common/video';
import { loadOffers, viewerOf } from '../../shop/catalog';
import {
  type ChapterContent,
  endStream,
  listChapterTargets,
  saveChapter,
  saveStream,
  startStream,
} from '../../shop/streams';
import type { Shop } from '../../shop/shop';
import { type Demo, daysAgo, lookUp } from './demo';

const RECORDING = {
  name: 'Pletieme prvý šál',
  description: 'Od výberu priadze po posledné očko. Všetko, čo použijeme, nájdete pri videu.',
  // Made up, so the player reports that the video is unavailable.
  url: watchUrl('JarmokDemo2'),
  visible: true,
};
const WELCOME = '<p>Pripravte si dve klbká a ihlice číslo 5. Začíname od úplných základov.</p>';

export async function addStreams(shop: Shop, demo: Demo): Promise<void> {
  const viewer = viewerOf('sk');
  const products = ['scarf-kit', 'merino'].map((key) => lookUp(demo.products, key));
  const [kit] = await loadOffers(shop, viewer, products);
  const firstTwo = async (type: ChapterType): Promise<ChapterContent> => ({
    ids: (await listChapterTargets(shop, viewer, type)).slice(0, 2).map(({ id }) => id),
  });
  const chapters: [number, ChapterType, string, ChapterContent][] = [
    [0, CHAPTER_TYPE.html, 'Vitajte pri pletení', { html: WELCOME }],
    [0, CHAPTER_TYPE.products, 'Z čoho pletieme', { ids: products }],
    [95, CHAPTER_TYPE.image, 'Takto bude vyzerať', { picture: kit?.picture ?? undefined }],
    [260, CHAPTER_TYPE.guides, 'Čo skúsiť nabudúce', await firstTwo(CHAPTER_TYPE.guides)],
    [410, CHAPTER_TYPE.categories, 'Kde nájdete viac', await firstTwo(CHAPTER_TYPE.categories)],
    [530, CHAPTER_TYPE.pages, 'Dobré vedieť', await firstTwo(CHAPTER_TYPE.pages)],
    [600, CHAPTER_TYPE.pointItems, 'Odmeny za body', await firstTwo(CHAPTER_TYPE.pointItems)],
  ];
  const id = await saveStream(shop, RECORDING);
  for (const [sort, [timestamp, type, title, content]] of chapters.entries()) {
    await saveChapter(shop, id, { type, title, content, sort, timestamp });
  }
  await startStream(daysAgo(shop, 6), id);
  await endStream(shop, id);
}
