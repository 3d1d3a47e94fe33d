import type { ConnectionStatus } from '../protocol/view.ts';
import type { Person } from './state.ts';

export function connectionStatus(person: Person): ConnectionStatus {
  if (person.awaySince === null) return 'connected';
  return person.dropped ? 'reconnecting' : 'disconnected';
}
