export * from './accounts';
export type * from './types';
export * from './passwords';
export * from './roles';
export * from './sign-in';
export * from './tokens';
