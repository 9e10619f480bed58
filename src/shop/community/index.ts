export * from './member-files';
export * from './member-posts';
export * from './ballots';
export * from './votes';
