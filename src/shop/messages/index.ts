export * from './conversation';
export * from './send-message';
export * from './admin-conversations';
