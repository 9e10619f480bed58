import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A line to a port on loopback. While it is cut, its connections break and new ones are refused. */
export async function openLine(target) {
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => socket.destroy());
      socket.on('close', () => [near, far].forEach((each) => each.destroy()));
    }
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    /** The same address, reached through this line. */
    via: (address) => Object.assign(new URL(address), { host: `127.0.0.1:${port}` }).href,
    async cut() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
    mend: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
}
