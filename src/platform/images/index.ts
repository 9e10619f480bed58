export { UnreadableImage } from './child';
export * from './store';
export * from './sizes';
export * from './sweep';
