export type * from './document';
export * from './isdoc';
export * from './pohoda';
export * from './ubl';
export * from './zip';
