import { watchUrl } from '../../common/video';
import { saveVideoChapters } from '../../shop/catalog';
import { saveProduct } from '../../shop/products';
import type { Shop } from '../../shop/shop';
import { type Demo, lookUp } from './demo';

/** Made up, so the player reports that the video is unavailable. */
const VIDEO_URL = watchUrl('JarmokDemo1');

const CHAPTERS: [seconds: number, sk: string, cs: string][] = [
  [0, 'Čo je v sade', 'Co je v sadě'],
  [45, 'Nahadzovanie očiek', 'Nahazování ok'],
  [190, 'Hladké očko', 'Oko hladce'],
  [420, 'Uzatváranie a zapošitie', 'Uzavírání a zapošití'],
];

export async function addVideo(shop: Shop, demo: Demo): Promise<void> {
  await saveProduct(shop, {
    id: lookUp(demo.products, 'scarf-kit'),
    fields: { video_url: VIDEO_URL },
  });
  const chapters = CHAPTERS.map(([time, sk, cs]) => ({
    time,
    texts: { sk: { name: sk }, cs: { name: cs } },
  }));
  await saveVideoChapters(shop, VIDEO_URL, chapters);
}
