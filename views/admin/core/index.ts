export * from './AdminList';
export * from './PageHead';
export * from './forms';
