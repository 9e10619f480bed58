import { Server } from 'node:http';

// EverShop has no setting for its host, and would listen on every interface.
const { listen } = Server.prototype;
Server.prototype.listen = function listenOnLoopback(port) {
  return listen.call(this, port, '127.0.0.1');
};

// It stops its two child processes only when it leaves through `exit`.
process.once('SIGTERM', () => process.exit(0));
