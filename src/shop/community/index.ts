export * from './member-files';
export * from './member-posts';
