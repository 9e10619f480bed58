export { AdminList, listAddress, type ListColumn } from './AdminList';
export { ConfirmedSubmit } from './ConfirmedSubmit';
export { Entry } from './Entry';
export { ExportLinks } from './ExportLinks';
export { Fault, ForOperator } from './Fault';
export { KeepOtherForms } from './KeepOtherForms';
export { NewButton, PageHead, Panel } from './PageHead';
export { NO_CHOICE, translatedField, useFieldNames } from './field-names';
export {
  ActionButton,
  DeleteButton,
  EditForm,
  InEachLanguage,
  KeptField,
  PictureField,
} from './forms';
export {
  ActiveField,
  RecordForm,
  RecordLink,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useActiveColumn,
  useNameColumn,
} from './records';
