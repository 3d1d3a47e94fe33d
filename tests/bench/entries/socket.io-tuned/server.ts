// Deltas, a quick heartbeat, and a check that a retried flip is applied only once.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { LOOPBACK, ready } from '../../harness/ready.ts';
import { flip, newPlayers } from '../../harness/workload.ts';

const http = createServer();
const io = new Server(http, { pingInterval: 3000, pingTimeout: 1000, transports: ['websocket'] });
const rooms = new Map();

io.on('connection', (socket) => {
  const { room, seat, phone } = socket.handshake.auth;
  if (!rooms.has(room)) rooms.set(room, { players: newPlayers(), lastFlips: new Map() });
  const { players, lastFlips } = rooms.get(room);
  socket.join(room);
  socket.emit('state', players);
  socket.on('flip', (number, square, acknowledge) => {
    if (number > (lastFlips.get(phone) ?? 0)) {
      lastFlips.set(phone, number);
      flip(players, seat, square);
      io.to(room).emit('flip', seat, square);
    }
    acknowledge();
  });
});

http.listen(0, LOOPBACK, () => ready(http.address().port));
