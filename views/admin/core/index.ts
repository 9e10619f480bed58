export * from './AdminList';
export * from './Entry';
export * from './PageHead';
export * from './field-names';
export * from './forms';
export * from './records';
export * from './ConfirmedSubmit';
export * from './KeepOtherForms';
