import assert from 'node:assert/strict';

/** Each patch must start where the socket's last one ended, and no answer may get ahead of its state. */
export function followFrame(pipe, text, server) {
  const messages = JSON.parse(text);
  for (const { type, payload } of messages) {
    if (type === 'room_state') pipe.revision = payload.room.revision;
    if (type !== 'room_patch') continue;
    assert.equal(payload.since ?? payload.revision - 1, pipe.revision, 'A patch left a gap');
    pipe.revision = payload.revision;
    if (payload.since) server.burstsTold++;
  }
  const isAnswer = messages.some(({ type, payload }) => type === 'action_ack' && payload.stream);
  assert(!isAnswer || pipe.revision === server.state.revision, 'An answer got ahead of its state');
}

export function checkTold(pipes, revision) {
  // A stranger's socket has no revision: it is not followed.
  for (const pipe of pipes)
    assert(!(pipe.attachment && pipe.revision < revision), 'A socket was left behind');
}
