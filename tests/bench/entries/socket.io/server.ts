// The whole state to everyone after each action, with connection state recovery on.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { LOOPBACK, ready } from '../../harness/ready.ts';
import { flip, newPlayers } from '../../harness/workload.ts';

const http = createServer();
const io = new Server(http, { connectionStateRecovery: {} });
const rooms = new Map();

io.on('connection', (socket) => {
  const { room, seat } = socket.handshake.auth;
  if (!rooms.has(room)) rooms.set(room, newPlayers());
  const players = rooms.get(room);
  socket.join(room);
  if (!socket.recovered) socket.emit('state', players);
  socket.on('flip', (square) => {
    flip(players, seat, square);
    io.to(room).emit('state', players);
  });
});

http.listen(0, LOOPBACK, () => ready(http.address().port));
