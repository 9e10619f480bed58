export { UnreadableImage } from './child';
export { drawSvg, readImage } from './sizes';
export { storeImage, storeUnalteredImage } from './store';
export { sweepPictures } from './sweep';
