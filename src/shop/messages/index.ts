export {
  type Message,
  countUnread,
  listMessages,
  markMessagesRead,
  storeMessage,
} from './conversation';
export { type Conversation, pageConversations } from './list-conversations';
export { MESSAGE_FIELDS, answerCustomer, sendMessage } from './send-message';
