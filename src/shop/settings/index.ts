export * from './definitions';
export * from './store';
export * from './tagline';
